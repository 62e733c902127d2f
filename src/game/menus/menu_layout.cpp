#include "menus/menu_layout.hpp"

#include <array>
#include <cmath>

namespace aqueduct::game {
namespace {

// In tiles.
constexpr Vec2 dialog_choice{1.65F, 1.45F};
constexpr Vec2 page_choice{2.15F, 1.65F};
constexpr Vec2 card_choice{2.7F, 2.45F};
constexpr float panel_margin = 0.2F;
constexpr float heading_height = 0.7F;
constexpr float emblem_height = 1.4F;
constexpr float usual_text = 0.24F;
constexpr float letter_width = 0.52F * usual_text;

constexpr int dialog_across = 6;
constexpr int page_across = 5;
constexpr int cards_across = 4;

bool is_centred(const Menu& menu) {
  return menu.form == Form::dialog || menu.form == Form::story;
}

bool has_cards(const Menu& menu) {
  return !menu.choices.empty() && menu.choices.front().look == ui::Look::card;
}

Rect take_top(Rect& area, float height) {
  const Rect top{area.x, area.y, area.w, height};
  area = {area.x, top.bottom(), area.w, area.h - height};
  return top;
}

/// Heading, text and emblems, sharing a panel whose size is given.
MenuParts parts_within(Rect panel, const Menu& menu, const ui::Layout& layout) {
  const float tile = layout.tile();
  MenuParts parts{.panel = panel.grown(-0.04F * tile), .text_size = usual_text * tile};
  Rect inside = parts.panel.grown(-0.06F * tile);
  inside = Rect::around(inside.centre(), {inside.w - 0.3F * tile, inside.h});
  const bool tall = inside.h > 2.5F * tile;
  if (!menu.emblems.empty()) {
    if (tall) {
      inside.h -= 1.1F * emblem_height * tile;
      parts.emblems = {inside.x, inside.bottom(), inside.w, emblem_height * tile};
    } else {
      inside.w /= 2;
      parts.emblems = inside.moved({inside.w, 0});
      inside.w -= panel_margin * tile;
    }
  }
  const float growth = tall ? 1.25F : 1;
  parts.text_size *= growth;
  // A few words stay close to their heading.
  const float letters = static_cast<float>(menu.text.size()) * letter_width * tile;
  const float lines = std::ceil(growth * layout.style.text_scale * letters / inside.w);
  inside = Rect::around(
      inside.centre(),
      {inside.w, std::min(inside.h, (heading_height + 2.2F * usual_text * lines) * tile)});
  parts.heading = take_top(
      inside, menu.text.empty() ? inside.h : std::min(0.58F * inside.h, heading_height * tile));
  parts.text = inside;
  return parts;
}

MenuParts big_parts(const Menu& menu, const ui::Layout& layout) {
  const int first_col = menu.form == Form::page ? 1 : 0;
  const bool one_row = is_centred(menu) && menu.choices.size() <= ui::Layout::big_cols;
  MenuParts parts =
      parts_within(layout.block(first_col, 0, 4 - first_col, one_row ? 2 : 1), menu, layout);
  parts.choices = one_row ? layout.block(0, 2, 5, 1) : layout.block(0, 1, 5, 2);
  return parts;
}

Rect below_top_row(const ui::Layout& layout) {
  Rect area = layout.window();
  take_top(area, layout.slot(0, 0).h);
  return area;
}

MenuParts top_row_parts(const Menu& menu, const ui::Layout& layout) {
  const float tile = layout.tile();
  const float left = layout.slot(1, 0).right();
  const float right = menu.form == Form::banner ? layout.size.x : layout.slot(-2, 0).x;
  MenuParts parts = parts_within({left, 0, right - left, tile}, menu, layout);
  parts.text_size = 0.19F * tile;
  parts.choices = below_top_row(layout);
  return parts;
}

MenuParts dialog_parts(const Menu& menu, const ui::Layout& layout) {
  const float tile = layout.tile();
  const float scale = layout.style.text_scale;
  const auto count = static_cast<float>(menu.choices.size());
  const float rows = std::max(1.F, std::ceil(count / dialog_across));
  const float letters = static_cast<float>(menu.text.size()) * letter_width * scale;
  const float width =
      std::max(std::clamp(letters / 4, 6.4F, 10.F), dialog_choice.x * std::ceil(count / rows));
  const float choices = dialog_choice.y * rows;
  const float emblems = menu.emblems.empty() ? 0 : emblem_height;
  const Rect room = below_top_row(layout);
  const float fixed = heading_height + emblems + choices;
  const float lines = menu.text.empty() ? 0 : std::ceil(letters / width) + 0.8F;
  const float text = std::min(lines * ui::line_spacing * usual_text * scale,
                              room.h / tile - 2.5F * panel_margin - fixed);

  Rect inside = Rect::around(layout.window().centre(), Vec2{width, fixed + text} * tile);
  inside.y = std::max(inside.y, room.y + panel_margin * tile);
  MenuParts parts{.panel = inside.grown(panel_margin * tile), .text_size = usual_text * tile};
  parts.heading = take_top(inside, heading_height * tile);
  parts.text = take_top(inside, text * tile);
  parts.emblems = take_top(inside, emblems * tile);
  parts.choices = inside;
  return parts;
}

/// The last choice takes the corner where the valve's button was.
void arrange_round_the_board(ui::Controls& choices, const ui::Layout& layout) {
  const std::array places =
      layout.big ? std::array{layout.block(4, 2), layout.block(4, 1), layout.block(0, 2)}
                 : std::array{layout.slot(-1, 5), layout.slot(-1, 4), layout.slot(-1, 3)};
  for (std::size_t i = 0; i < choices.size(); ++i)
    choices[choices.size() - 1 - i].area = places.at(i);
}

}  // namespace

MenuParts parts_of(const Menu& menu, const ui::Layout& layout) {
  if (layout.big) return big_parts(menu, layout);
  return is_centred(menu) ? dialog_parts(menu, layout) : top_row_parts(menu, layout);
}

std::size_t room_for_choices(const Menu& menu, const ui::Layout& layout) {
  if (layout.big) return std::size_t{2} * ui::Layout::big_cols;
  if (is_centred(menu)) return std::size_t{2} * dialog_across;
  return has_cards(menu) ? std::size_t{2} * cards_across : std::size_t{3} * page_across;
}

void arrange_choices(ui::Controls& choices, const Menu& menu, const ui::Layout& layout) {
  const Rect area = parts_of(menu, layout).choices;
  if (menu.form == Form::banner) {
    arrange_round_the_board(choices, layout);
  } else if (layout.big) {
    ui::arrange(choices, area, layout.block(0, 0).size(), ui::Layout::big_cols);
  } else if (is_centred(menu)) {
    ui::arrange(choices, area, dialog_choice * layout.tile(), dialog_across);
  } else if (has_cards(menu)) {
    ui::arrange(choices, area, card_choice * layout.tile(), cards_across);
  } else {
    ui::arrange(choices, area, page_choice * layout.tile(), page_across);
  }
}

}  // namespace aqueduct::game
