#include <cerrno>
#include <fstream>
#include <system_error>

#include <stb_image_write.h>

#include <aqueduct/platform/display.hpp>

#include "gl_window.hpp"

namespace aqueduct::platform {
namespace {

Result<void> write_png(const render::Image& image, const std::filesystem::path& file) {
  const auto append = [](void* stream, void* bytes, int size) {
    static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
  };
  std::ofstream out(file, std::ios::binary);
  const bool encoded =
      out && stbi_write_png_to_func(append, &out, image.width, image.height,
                                    render::Image::channels, image.rgba.data(), 0) != 0;
  if (encoded && out.flush()) return {};
  return failure("cannot be written: " + std::generic_category().message(errno), file.string());
}

}  // namespace

struct Photographer::State {
  GlWindow gl;
};

Result<Photographer> Photographer::open() {
#ifndef _WIN32
  // This driver needs EGL. Windows has none, but always has a desktop to hide a window on.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
  // Nothing here reads SDL's events, so it must not turn Ctrl+C into one.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  auto state = std::make_unique<State>();
  const Result<void> opened = state->gl.open(0, [] { return SDL_Point{1, 1}; });
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
  SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
  if (!opened) return tl::unexpected(opened.error());
  return Photographer(std::move(state));
}

Photographer::Photographer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Photographer::Photographer(Photographer&& other) noexcept = default;
Photographer& Photographer::operator=(Photographer&& other) noexcept = default;
Photographer::~Photographer() = default;

Result<render::Image> Photographer::capture(const ui::DrawList& drawings, int width, int height,
                                            ui::WaterDetail detail) {
  return state_->gl.renderer().capture(drawings, width, height, detail);
}

Result<void> Photographer::shoot(const ui::DrawList& drawings, int width, int height,
                                 const std::filesystem::path& file, ui::WaterDetail detail) {
  return capture(drawings, width, height, detail).and_then([&](const render::Image& image) {
    return write_png(image, file);
  });
}

}  // namespace aqueduct::platform
