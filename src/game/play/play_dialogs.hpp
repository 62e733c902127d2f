#pragma once

#include <functional>

#include "context.hpp"
#include "play/outing.hpp"

/// The dialogs that lie over the play screen. Each closes before it calls back.
namespace aqueduct::game {

/// Every pause menu has these two.
ui::Control resume_button(Context& context);
ui::Control start_over_button(Context& context, std::function<void()> start_over);

void open_pause(Context& context, const Outing& outing, const std::function<void()>& start_over);
void open_won(Context& context, const Outing& outing, const profile::Record& result,
              const profile::Record& best, const std::function<void()>& keep_building);
void open_lost(Context& context, const Outing& outing, const puzzle::Run& run,
               const std::function<void()>& keep_building);

}  // namespace aqueduct::game
