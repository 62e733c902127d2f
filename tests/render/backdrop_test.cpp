#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

TEST(Backdrop, LooksLikeItsDrawingsPaintedInTurn) {
  Studio studio;
  Random random(4);
  std::vector<ui::Still> stills;
  for (const std::uint32_t color : {0xff0000U, 0x00ff00U, 0x0000ffU, 0xffff00U}) {
    const Vec2 centre{random.between(20, 40), random.between(20, 40)};
    stills.push_back(
        {std::make_shared<const ui::DrawList>(1, ui::disc(centre, 18, ui::rgb(color, 0.6F)))});
  }
  // Stills within a new Still are painted afresh.
  Studio fresh;
  for (int frame = 0; frame < 120; ++frame) {
    ui::DrawList list;
    for (int layers = random.below(4); layers > 0; --layers)
      list.emplace_back(stills[static_cast<std::size_t>(random.below(4))]);
    const int width = frame % 40 < 30 ? 64 : 48;
    const ui::DrawList nested{ui::Still{std::make_shared<const ui::DrawList>(list)}};
    ASSERT_LE(greatest_difference(value_of(studio.photographer.capture(list, width, 64)),
                                  value_of(fresh.photographer.capture(nested, width, 64))),
              2)
        << frame;
  }
}

}  // namespace
}  // namespace aqueduct::test
