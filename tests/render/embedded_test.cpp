#include <gtest/gtest.h>

#include "render/embedded_context.hpp"
#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

ui::DrawList one_of_everything() {
  const auto still = [](const ui::Drawing& drawing) {
    return ui::Still{std::make_shared<const ui::DrawList>(1, drawing)};
  };
  ui::Water water{.spacing = 6};
  for (const float x : {120.F, 126.F, 132.F, 138.F}) {
    for (const float y : {120.F, 126.F, 132.F}) water.drops.push_back({{x, y}, {90, 0}});
  }
  ui::Water brine = water;
  brine.brine = 6;
  for (ui::Drop& drop : brine.drops) drop.position.y += 40;
  return {still(ui::Box{.rect = {0, 0, 200, 200}, .fill = {ui::colors::mud, ui::colors::slate}}),
          still(ui::Fill{{{10, 10}, {90, 30}, {40, 80}}, ui::colors::gold}),
          water,
          brine,
          still(ui::Stroke{{{20, 180}, {100, 100}}, 5, ui::colors::foam}),
          ui::Text{{100, 60}, "Water", 24, ui::Weight::bold, white}};
}

TEST(Renderer, PaintsTheSameWithOpenGlEs3) {
  const render::Image desktop =
      value_of(Studio().photographer.capture(one_of_everything(), 200, 200));
  const EmbeddedContext context;
  const render::Image embedded =
      value_of(EmbeddedContext::make_renderer().capture(one_of_everything(), 200, 200));
  EXPECT_LE(greatest_difference(desktop, embedded), 2);
}

TEST(Renderer, CanStopAfterAnyShapeOfAStillWithinAnother) {
  constexpr int discs = 10;
  const auto part = [](ui::Color color, Rect area) {
    auto list = std::make_shared<ui::DrawList>();
    for (int i = 0; i < discs; ++i)
      list->emplace_back(ui::disc({100, 20 * static_cast<float>(i)}, 30, faded(color, 0.5F)));
    return ui::Still{list, area};
  };
  const ui::DrawList sweep{ui::Still{std::make_shared<const ui::DrawList>(ui::DrawList{
      part(ui::colors::gold, {0, 0, 90, 200}), part(ui::colors::mud, {90, 0, 110, 200})})}};

  const EmbeddedContext context;
  const render::Image at_once = value_of(EmbeddedContext::make_renderer().capture(sweep, 200, 200));
  render::Renderer renderer = EmbeddedContext::make_renderer();
  int stops = 0;
  while (!renderer.draw_until([] { return true; }, sweep, 200, 200)) ++stops;
  EXPECT_GE(stops, 2 * discs);
  EXPECT_EQ(greatest_difference(at_once, value_of(renderer.capture(sweep, 200, 200))), 0);
}

}  // namespace
}  // namespace aqueduct::test
