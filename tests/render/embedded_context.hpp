#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include <aqueduct/render/renderer.hpp>

#include "render/photo.hpp"

namespace aqueduct::test {

/// OpenGL ES 3, as a browser has it, for as long as this lasts.
class EmbeddedContext {
 public:
  EmbeddedContext() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    EXPECT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0) << SDL_GetError();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    window_ = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL);
    context_ = SDL_GL_CreateContext(window_);
    EXPECT_NE(context_, nullptr) << SDL_GetError();
  }
  EmbeddedContext(const EmbeddedContext&) = delete;
  EmbeddedContext& operator=(const EmbeddedContext&) = delete;

  ~EmbeddedContext() {
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
  }

  static render::Renderer make_renderer() {
    return value_of(render::Renderer::create([](const char* name) {
      return reinterpret_cast<render::Renderer::GlFunction>(SDL_GL_GetProcAddress(name));
    }));
  }

 private:
  SDL_Window* window_;
  SDL_GLContext context_;
};

}  // namespace aqueduct::test
