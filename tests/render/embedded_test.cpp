#include <SDL.h>
#include <gtest/gtest.h>

#include <aqueduct/render/renderer.hpp>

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

render::Renderer::GlFunction gl_function(const char* name) {
  return reinterpret_cast<render::Renderer::GlFunction>(SDL_GL_GetProcAddress(name));
}

TEST(Renderer, PaintsTheSameWithOpenGlEs3) {
  const render::Image desktop =
      value_of(Studio().photographer.capture(one_of_everything(), 200, 200));

  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0) << SDL_GetError();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_Window* window = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  SDL_GLContext context = SDL_GL_CreateContext(window);
  ASSERT_NE(context, nullptr) << SDL_GetError();
  const render::Image embedded = value_of(
      value_of(render::Renderer::create(gl_function)).capture(one_of_everything(), 200, 200));
  EXPECT_LE(greatest_difference(desktop, embedded), 2);
  SDL_GL_DeleteContext(context);
  SDL_DestroyWindow(window);
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

}  // namespace
}  // namespace aqueduct::test
