#pragma once

#include <string>

#include <aqueduct/art/board_art.hpp>
#include <aqueduct/play/workbench.hpp>
#include <aqueduct/screens/arrangement.hpp>

namespace aqueduct::game {

/// The selected piece, unless it is only a pipe that leading has laid: the tip matters more.
std::optional<puzzle::Piece> framed_piece(const Workbench& bench);

/// The tip and, while leading, the cells on show that it can go to.
void paint_tip(ui::DrawList& list, const Arrangement& shown, const Workbench& bench);

/// The pieces that selecting a target would lay or turn, and where the tip would then be.
void paint_ghost(ui::DrawList& list, const art::BoardView& view, const Workbench& bench,
                 const std::string& id);

}  // namespace aqueduct::game
