#pragma once

#include <filesystem>
#include <memory>

#include <aqueduct/base/error.hpp>
#include <aqueduct/render/image.hpp>
#include <aqueduct/ui/draw_list.hpp>
#include <aqueduct/ui/water_detail.hpp>
#include <aqueduct/ui/words.hpp>

struct SDL_Window;

namespace aqueduct::platform {

/// A resizable window that shows draw lists, at the screen's true pixel density.
class Display {
 public:
  /// A lack of OpenGL is explained through `words`.
  static Result<Display> open(const ui::Words& words = {});
  Display(Display&& other) noexcept;
  Display& operator=(Display&& other) noexcept;
  ~Display();

  SDL_Window* window() const;
  Vec2 size_in_pixels() const;
  /// How many of those make one of the desktop's points.
  float pixel_ratio() const;
  void show(const ui::DrawList& drawings, ui::WaterDetail detail = {});

 private:
  struct State;
  explicit Display(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

/// Paints draw lists into PNG files, with no window and no display server.
class Photographer {
 public:
  static Result<Photographer> open();
  Photographer(Photographer&& other) noexcept;
  Photographer& operator=(Photographer&& other) noexcept;
  ~Photographer();

  Result<render::Image> capture(const ui::DrawList& drawings, int width, int height,
                                ui::WaterDetail detail = {});
  Result<void> shoot(const ui::DrawList& drawings, int width, int height,
                     const std::filesystem::path& file, ui::WaterDetail detail = {});

 private:
  struct State;
  explicit Photographer(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace aqueduct::platform
