#pragma once

#include <memory>
#include <optional>
#include <utility>

#include <aqueduct/ui/draw_list.hpp>

namespace aqueduct::ui {

/// Keeps a Still for as long as the things that it was drawn from stay the same.
template <typename Key>
class StillCache {
 public:
  template <typename Draw>
  const Still& get(const Key& key, const Draw& draw) {
    if (key_ != key) {
      DrawList list;
      draw(list);
      still_ = {std::make_shared<const DrawList>(std::move(list))};
      key_ = key;
    }
    return still_;
  }

 private:
  std::optional<Key> key_;
  Still still_;
};

/// The same picture, painted again only when its area or its ink changes. It is cheap to copy.
inline Picture kept_still(Picture picture) {
  return [picture = std::make_shared<const Picture>(std::move(picture)),
          cache = std::make_shared<StillCache<std::pair<Rect, Color>>>()](DrawList& list, Rect area,
                                                                          Color ink) {
    list.emplace_back(
        cache->get({area, ink}, [&](DrawList& still) { (*picture)(still, area, ink); }));
  };
}

}  // namespace aqueduct::ui
