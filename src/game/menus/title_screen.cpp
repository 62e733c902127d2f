#include "menus/title_screen.hpp"

#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/landscape.hpp>

#include "journey/endless.hpp"
#include "journey/journey.hpp"
#include "menus/players.hpp"
#include "routes.hpp"
#include "sandbox/sandbox.hpp"
#include "settings/settings_pages.hpp"
#include "workshop/workshop.hpp"

namespace aqueduct::game {
namespace {

/// In the order in which they are laid out.
ui::Controls ways_to_play(Context& context) {
  return {{.id = "play",
           .label = context.words("Play"),
           .picture = art::icon(art::Icon::play),
           .action = [&context] { play_on(context); },
           .look = ui::Look::primary},
          map_button(context),
          endless_button(context),
          pour_button(context),
          sandbox_button(context),
          editor_button(context),
          my_levels_button(context),
          {.id = "tutorial",
           .label = context.words("How to play"),
           .picture = art::icon(art::Icon::question),
           .action = [&context] { open_tutorial(context); }}};
}

}  // namespace

ui::Controls TitleScreen::controls() {
  const ui::Layout& layout = context_.layout;
  ui::Controls all = ways_to_play(context_);
  const float tile = layout.tile();
  if (!layout.big) {
    ui::arrange(all, {0, layout.size.y - 1.6F * tile, layout.size.x, 1.5F * tile},
                Vec2{1.6F, 1.4F} * tile, 8);
  }
  all.emplace_back(settings_button(context_)).area = layout.slot(-2, 0);
  all.emplace_back(quit_button(context_)).area = layout.slot(-1, 0);
  if (layout.big)
    ui::arrange(all, layout.block(0, 1, 5, 2), layout.block(0, 0).size(), ui::Layout::big_cols);
  all.emplace_back(players_button(context_)).area = layout.first_slot();
  return all;
}

void TitleScreen::paint(const ui::Canvas& canvas) {
  const ui::Layout& layout = context_.layout;
  canvas.list.emplace_back(poster_.get(layout, [&](ui::DrawList& list) {
    if (layout.style.high_contrast) {
      art::draw_landscape(list, layout.window(), {.high_contrast = true});
    } else {
      art::draw_poster(list, layout.window());
    }
  }));
  const float tile = layout.tile();
  const Rect name = Rect::around(layout.window().at(0.5F, 0.12F), {6.4F * tile, 1.15F * tile});
  canvas.line(summary(), name.moved({0, 0.03F * tile}),
              {1.15F * tile, ui::Weight::bold, faded(ui::colors::ink, 0.45F)});
  canvas.line(summary(), name, {1.15F * tile, ui::Weight::bold});

  const std::string motto = context_.words("Lay the pipes. Open the valve. Bring the water home.");
  const ui::TextStyle style{.size = 0.22F * tile};
  const float width = canvas.font.width(motto, style.size * canvas.text_scale, style.weight);
  const Rect words = Rect::around({name.centre().x, name.bottom() + 0.38F * tile},
                                  {std::min(width, 6.1F * tile), 0.32F * tile});
  const Rect pill = Rect::around(words.centre(), {words.w + 0.4F * tile, 0.42F * tile});
  canvas.list.emplace_back(ui::Box{pill, pill.h / 2, faded(ui::colors::ink, 0.75F)});
  canvas.line(motto, words, style);
}

}  // namespace aqueduct::game
