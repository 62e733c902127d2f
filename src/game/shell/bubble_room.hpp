#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <aqueduct/bubbles/stage.hpp>
#include <aqueduct/screens/remark.hpp>
#include <aqueduct/screens/screen.hpp>

namespace aqueduct::game {

/// Where bubbles may be, and in what shape. They are given more only when they find no room: first
/// another shape, and then leave to cover the next sort of thing. What a remark points at, the
/// cells of its sketch and the ways on are never covered.
class BubbleRoom {
 public:
  /// False once there is no more to give.
  bool give_more();

  std::vector<Rect> keep_out(const Screen& screen, const ui::Controls& controls,
                             std::span<const Remark> remarks) const;

  /// The font must outlast it.
  bubbles::Look look(const ui::Font& font, const ui::Layout& layout) const;

  bool shows_speaker() const;

  /// Whether something that the player may need is at risk.
  bool is_tight() const;

  bool operator==(const BubbleRoom&) const = default;

 private:
  /// In the order in which they are given up.
  enum class Cover { nothing, words, cells, idle_buttons, lesser_need, greater_need };

  bool spares(const ui::Control& control, std::span<const Remark> remarks) const;

  Cover cover_ = Cover::nothing;
  std::size_t shape_ = 0;
};

}  // namespace aqueduct::game
