#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include <aqueduct/render/renderer.hpp>

#include "digest.hpp"
#include "lanes.hpp"
#include "painter.hpp"

namespace aqueduct::render {
namespace {

/// What shows where nothing is drawn.
constexpr ui::Color bare_color = ui::colors::ink;

const ui::Still* as_still(const ui::Drawing& drawing) {
  const auto* still = std::get_if<ui::Still>(&drawing);
  return still != nullptr && still->drawings != nullptr && !still->part ? still : nullptr;
}

/// Mesa takes several times as long over this.
void swap_red_and_blue(std::span<std::uint8_t> pixels) {
  for (; pixels.size() >= sizeof(Words); pixels = pixels.subspan(sizeof(Words))) {
    Words four;
    std::memcpy(&four, pixels.data(), sizeof four);
    four = (four & 0xff00ff00U) | (four >> 16U & 0xffU) | (four & 0xffU) << 16U;
    std::memcpy(pixels.data(), &four, sizeof four);
  }
  for (std::size_t i = 0; i < pixels.size(); i += Image::channels)
    std::swap(pixels[i], pixels[i + 2]);
}

}  // namespace

/// A picture of the whole window that is kept, and painted again only where it is to change.
struct Sheet {
  Surface surface;
  Digest digest;
};

/// A Still that lies under everything else, painted over a copy of those before it.
struct Backdrop {
  ui::Still still;
  Sheet sheet;
};

/// Any other Still, painted on nothing and cropped.
struct Print {
  ui::Still still;
  Digest digest;
  Surface surface;
  std::vector<Pixels> blocks;
  bool used = false;
};

struct Renderer::State {
  State(Batch batch, std::shared_ptr<const ui::Font> font)
      : painter(std::move(batch), std::move(font)) {}

  /// Makes the sheet ready for a new picture: where that differs, it is wiped to the sheet under
  /// it, or with none to a colour, and the painter is aimed there.
  void wipe(Sheet& sheet, Digest wanted, const Sheet* under, ui::Color color = bare_color) {
    if (sheet.surface.area.empty()) sheet.surface = make_surface(window);
    stencil = wanted.changes_from(sheet.digest);
    painter.aim_at(sheet.surface, *stencil);
    sheet.digest = std::move(wanted);
    under == nullptr ? painter.wipe(color) : painter.wipe(under->surface);
  }

  /// Goes on from where it stopped, if it did. False if time is up, whether or not it has finished.
  bool repaint(Sheet& sheet, const ui::Still& still, const Sheet* under, ui::Color color) {
    if (!unpainted) {
      Digest wanted = digest_of(under);
      wanted.add(digester.digest_of(still, window), window);
      wipe(sheet, std::move(wanted), under, color);
      unpainted = Backlog{{*still.drawings, window}};
    } else if (!unpainted->empty()) {
      painter.aim_at(sheet.surface, *stencil);
    } else {
      unpainted.reset();
      return true;
    }
    while (!unpainted->empty() && !has_stopped) {
      painter.paint_next(*unpainted);
      has_stopped = is_late && is_late();
    }
    painter.flush();
    if (!has_stopped) unpainted.reset();
    return !has_stopped;
  }

  Digest digest_of(const Sheet* sheet) const {
    return sheet != nullptr ? sheet->digest : Digest(window);
  }

  /// Takes the Stills that come first off the list, and returns the sheet that shows them, if any.
  const Sheet* take_backdrop(std::span<const ui::Drawing>& drawings) {
    const Sheet* under = nullptr;
    for (std::size_t i = 0; i < backdrops.size() && !drawings.empty(); ++i) {
      const ui::Still* still = as_still(drawings.front());
      if (still == nullptr) break;
      if (backdrops[i].still != *still) {
        if (!repaint(backdrops[i].sheet, *still, under, bare_color)) break;
        for (Backdrop& above : std::span(backdrops).subspan(i)) above.still = {};
      }
      backdrops[i].still = *still;
      under = &backdrops[i].sheet;
      drawings = drawings.subspan(1);
    }
    return under;
  }

  void make_prints(std::span<const ui::Drawing> drawings) {
    for (const ui::Drawing& drawing : drawings) {
      const ui::Still* still = as_still(drawing);
      if (has_stopped || still == nullptr || std::ranges::count(prints, *still, &Print::still) > 0)
        continue;
      if (repaint(easel, *still, nullptr, {})) prints.push_back(crop_easel(*still));
    }
  }

  Print crop_easel(const ui::Still& still) const {
    Print print{
        .still = still, .digest = easel.digest, .blocks = easel.digest.footprint().blocks()};
    Pixels bounds{};
    for (const Pixels block : print.blocks) bounds = joined(bounds, block);
    if (!bounds.empty()) {
      print.surface = make_surface(bounds);
      copy_pixels(easel.surface, print.surface);
    }
    return print;
  }

  const Print& print_of(const ui::Still& still) {
    const auto print = std::ranges::find(prints, still, &Print::still);
    print->still = still;
    print->used = true;
    return *print;
  }

  /// Calls `on_print` for each Still, and `on_others` for the drawings between them.
  void walk(std::span<const ui::Drawing> drawings, const auto& on_others, const auto& on_print) {
    for (auto next = drawings.begin(); next != drawings.end();) {
      const auto still = std::find_if(next, drawings.end(), as_still);
      on_others(std::span(next, still));
      if (still == drawings.end()) break;
      on_print(print_of(*as_still(*still)));
      next = still + 1;
    }
  }

  /// Leaves the picture in `frame`, and that bound, unless it `has_stopped`.
  void draw(std::span<const ui::Drawing> drawings, Pixels area, ui::WaterDetail detail,
            std::function<bool()> time_is_up = {}) {
    is_late = std::move(time_is_up);
    if (!std::exchange(has_stopped, false)) painter.begin_frame(detail);
    if (window != area || font_revision != painter.font().revision()) {
      window = area;
      font_revision = painter.font().revision();
      backdrops = {};
      prints.clear();
      digester.forget_all();
      easel = {};
      frame = {};
      unpainted.reset();
    }
    const Sheet* backdrop = take_backdrop(drawings);
    make_prints(drawings);
    if (has_stopped) return;
    Digest wanted = digest_of(backdrop);
    walk(
        drawings, [&](auto others) { digester.add(wanted, others); },
        [&](const Print& print) { wanted.add(print.digest, window); });
    std::erase_if(prints, [](const Print& print) { return !print.used; });

    wipe(frame, std::move(wanted), backdrop);
    walk(
        drawings, [&](auto others) { painter.paint(others); },
        [&](const Print& print) { painter.paint(print.surface, print.blocks); });
    painter.flush();
    for (Print& print : prints) print.used = false;
    digester.end_frame();
  }

  Painter painter;
  Digester digester{painter};
  Pixels window;
  int font_revision = 0;
  /// With two, a board can change while the landscape behind it is kept.
  std::array<Backdrop, 2> backdrops;
  std::vector<Print> prints;
  Sheet easel;  ///< Where a print is painted, before it is cropped.
  Sheet frame;

  std::function<bool()> is_late;
  bool has_stopped = false;
  std::optional<Footprint> stencil;  ///< Of the last sheet that was wiped.
  std::optional<Backlog> unpainted;  ///< Of the Still that it is at.
};

Result<Renderer> Renderer::create(GlLookup lookup, std::shared_ptr<const ui::Font> font) {
  // All that is called here is in OpenGL 3.0, which the loader takes ES 3.0 for.
  const int version = gladLoadGL(lookup);
  if (version == 0 ||
      version < (is_embedded_gl() ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
    return failure(
        "the game needs OpenGL 3.3 or OpenGL ES 3, which this graphics driver does not offer");
  }
  if (!font) font = std::make_shared<ui::Font>();
  return Batch::create().map(
      [&](Batch batch) { return Renderer(std::make_unique<State>(std::move(batch), font)); });
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(const ui::DrawList& drawings, int width, int height, ui::WaterDetail detail) {
  draw_until({}, drawings, width, height, detail);
}

bool Renderer::draw_until(const std::function<bool()>& is_late, const ui::DrawList& drawings,
                          int width, int height, ui::WaterDetail detail) {
  const Surface window{.area = {0, 0, width, height}};
  if (window.area.empty()) return true;
  state_->draw(drawings, window.area, detail, is_late);
  if (!state_->has_stopped) copy_pixels(state_->frame.surface, window);
  return !state_->has_stopped;
}

Result<Image> Renderer::capture(const ui::DrawList& drawings, int width, int height,
                                ui::WaterDetail detail) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  const Pixels area{0, 0, width, height};
  if (area.empty() || std::max(width, height) > largest) {
    return failure(fmt::format("a picture cannot be {}x{}: each side must be from 1 to {} pixels",
                               width, height, largest));
  }
  state_->draw(drawings, area, detail);

  Image image{width, height};
  image.rgba.resize(static_cast<std::size_t>(width) * height * Image::channels);
  glReadPixels(0, 0, width, height, surface_order(), GL_UNSIGNED_BYTE, image.rgba.data());
  if (surface_order() == GL_BGRA) swap_red_and_blue(image.rgba);
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    return failure(
        fmt::format("the graphics driver could not draw the picture (error {:#x})", error));
  }
  return image;
}

}  // namespace aqueduct::render
