#pragma once

#include <functional>

#include <aqueduct/play/outing.hpp>
#include <aqueduct/puzzle/loss.hpp>
#include <aqueduct/screens/stage.hpp>

/// The dialogs that lie over the play screen. Each closes before it calls back.
namespace aqueduct::game {

ui::Control start_over_button(const Stage& stage, std::function<void()> start_over);

/// A button for the board that another copy of the game saved for this level, if there is one.
ui::Controls offer_other_board(const Stage& stage, profile::Store& store,
                               const puzzle::Level& stored,
                               const std::function<void(puzzle::Board)>& lay);

/// `boards` are the choices that change the board.
void open_pause(const Stage& stage, const Outing& outing,
                const std::function<ui::Controls()>& boards);
void open_won(const Stage& stage, const Outing& outing, const profile::Record& result,
              const profile::Record& best, bool shows_time,
              const std::function<void()>& keep_building);
void open_lost(const Stage& stage, const Outing& outing, const puzzle::Loss& loss,
               const std::function<void()>& keep_building);

}  // namespace aqueduct::game
