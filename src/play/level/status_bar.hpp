#pragma once

#include <string>

#include <aqueduct/puzzle/run.hpp>
#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/ui/words.hpp>

namespace aqueduct::game {

/// Whole percents that add up to 100. Delivered is rounded down, so it never claims too much.
puzzle::Tally in_percent(const puzzle::Tally& tally);

/// The level's title and place, the gauge, and the gauge in words. While building, `run` is null
/// and the medals' goals stand for those words.
void paint_status_bar(const ui::Canvas& canvas, const ui::Words& words, Rect area,
                      const puzzle::Level& level, const std::string& title,
                      const std::string& place, const puzzle::Run* run);

}  // namespace aqueduct::game
