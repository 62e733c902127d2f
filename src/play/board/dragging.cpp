#include "board/dragging.hpp"

#include <cmath>
#include <utility>

namespace aqueduct::game {
namespace {

/// A cell is entered only this far in, so that a shaky finger on a line lays nothing.
constexpr float drag_margin = 0.15F * puzzle::cell_size;

}  // namespace

std::optional<ui::Happening> Dragging::interpret(const ui::Event& signal, const Senses& senses,
                                                 const Arrangement& shown) {
  const auto on_board = [&](Vec2 point) {
    return (point - shown.board.origin) / shown.board.scale;
  };
  const auto cell_at = [](Vec2 place) {
    return puzzle::Cell{static_cast<int>(std::floor(place.x / puzzle::cell_size)),
                        static_cast<int>(std::floor(place.y / puzzle::cell_size))};
  };
  if (const auto* contact = std::get_if<ui::Contact>(&signal);
      contact != nullptr && contact->name == ui::left_click) {
    const bool aims = contact->down && !senses.input.is_switch(contact->name);
    cell_ = aims ? std::optional(cell_at(on_board(contact->point))) : std::nullopt;
    has_begun_ = false;
    origin_ = shown.board.origin;
  }
  // A view that has moved with the tip has another cell under the finger.
  if (shown.board.origin != origin_ || shown.has_open_tray || senses.resting) cell_.reset();

  std::optional<Vec2> point;
  if (const auto* pointer = std::get_if<ui::PointerMoved>(&signal)) point = pointer->point;
  if (const auto* finger = std::get_if<ui::FingerMoved>(&signal)) point = finger->point;
  if (!cell_ || !point) return {};
  const puzzle::Cell cell = cell_at(on_board(*point));
  if (cell == cell_ || !area_of(cell).grown(-drag_margin).contains(on_board(*point))) return {};
  return ui::Dragged{cell_id(*std::exchange(cell_, cell)), cell_id(cell),
                     !std::exchange(has_begun_, true)};
}

void hear_drag(Workbench& bench, const ui::Happening& happening) {
  const auto* dragged = std::get_if<ui::Dragged>(&happening);
  if (dragged == nullptr) return;
  const auto from = cell_named(dragged->from);
  const auto to = cell_named(dragged->to);
  if (from && to) bench.drag(*from, *to, dragged->begins);
}

}  // namespace aqueduct::game
