#pragma once

#include <span>
#include <string>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/puzzle/way.hpp>

/// What is drawn over a board to tell of its water. Nothing here moves, so nothing draws the eye.
namespace aqueduct::art {

/// A line of drops, with a splash where a jet lands and a bar where the water stops.
void draw_way(ui::DrawList& list, const BoardView& view, const puzzle::Way& way);

/// A ring round a part of the board, with a few words beside it.
struct Callout {
  Rect subject;  ///< In d.
  std::string words;
  bool is_fault = false;  ///< Then the ring is round, and bears a warning sign.
};

/// The words keep inside `room`, in pixels, and as far as they can off the `things`, in d.
void draw_callouts(ui::DrawList& list, const ui::Font& font, const BoardView& view,
                   std::span<const Callout> callouts, float text_size, Rect room,
                   std::span<const Rect> things);

}  // namespace aqueduct::art
