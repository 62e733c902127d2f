#include <gtest/gtest.h>

#include <aqueduct/base/random.hpp>

#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

constexpr int canvas_side = 150;

Vec2 random_point(Random& random) {
  return {random.between(-10, canvas_side + 10), random.between(-10, canvas_side + 10)};
}

ui::Water random_splash(Random& random) {
  ui::Water water{.spacing = random.between(2, 7), .seconds = random.between(0, 9)};
  const Vec2 centre = random_point(random);
  const Vec2 velocity{random.between(-900, 900), random.between(-900, 900)};
  for (int i = 0; i < 80; ++i) {
    const Vec2 offset{random.between(-4, 4), random.between(-4, 4)};
    water.drops.push_back(
        {i < 5 ? random_point(random) : centre + offset * water.spacing, velocity});
  }
  return water;
}

ui::Drawing random_drawing(Random& random) {
  // With so few colours, neighbours often make one shape.
  const ui::Color color = random.below(3) == 0 ? white : ui::rgb(0xff4000, 0.6F);
  const Vec2 a = random_point(random);
  const Vec2 b = random_point(random);
  const Vec2 c = random_point(random);
  switch (random.below(10)) {
    case 0:
      return ui::Box{Rect::around(a, {70, 55}), random.between(0, 30), {color, black}, 2, white,
                     random.between(0, 20)};
    case 1: return ui::Text{a, "\u0323jẪ\u0361g|Ǻ", random.between(8, 50), ui::Weight::bold, color};
    case 2: return random_splash(random);
    case 3: return ui::Still{std::make_shared<const ui::DrawList>(1, ui::disc(a, 40, color))};
    case 6:
      return ui::Still{std::make_shared<const ui::DrawList>(1, ui::disc({75, 75}, 70, white)),
                       Rect::around(a, {70, 55})};
    case 4:
    case 5: return ui::Stroke{{a, b, c}, random.between(0.3F, 14), color};
    default: return ui::Fill{{a, b, c}, color};
  }
}

void change_one_drawing(ui::DrawList& list, Random& random) {
  const auto anywhere = [&](std::size_t places) { return random.below(static_cast<int>(places)); };
  if (list.size() < 3 || (list.size() < 9 && random.below(2) == 0)) {
    list.insert(list.begin() + anywhere(list.size() + 1), random_drawing(random));
  } else if (random.below(3) == 0) {
    std::swap(list[anywhere(list.size())], list[anywhere(list.size())]);
  } else {
    list.erase(list.begin() + anywhere(list.size()));
  }
}

TEST(Repainting, LooksFreshlyPaintedWhateverCameBefore) {
  Studio studio;
  Studio fresh;
  Random random(4);
  // Two backdrops, a print and loose drawings.
  std::array<ui::DrawList, 4> layers;
  std::array<ui::Still, 3> stills;
  for (int frame = 0; frame < 400; ++frame) {
    const auto changed = static_cast<std::size_t>(random.below(4));
    change_one_drawing(layers[changed], random);
    if (changed < stills.size())
      stills[changed] = {std::make_shared<ui::DrawList>(layers[changed])};
    ui::DrawList list = layers.back();
    list.insert(list.begin(), stills.begin() + (frame % 50 < 40 ? 0 : 2), stills.end());
    const int width = frame % 70 < 60 ? canvas_side : 100;

    // A change of size leaves nothing kept.
    value_of(fresh.photographer.capture({}, 1, 1));
    // The driver rounds a little differently wherever a quad is cut.
    ASSERT_LE(greatest_difference(value_of(studio.photographer.capture(list, width, canvas_side)),
                                  value_of(fresh.photographer.capture(list, width, canvas_side))),
              3)
        << frame;
  }
}

}  // namespace
}  // namespace aqueduct::test
