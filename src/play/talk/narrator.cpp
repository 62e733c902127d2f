#include "talk/narrator.hpp"

#include <algorithm>

#include <aqueduct/play/bench_controls.hpp>

namespace aqueduct::game {
namespace {

using puzzle::Line;
using puzzle::Moment;

auto meant_for(profile::Choosing choosing) {
  return [choosing](const Line& line) { return line.audience.value_or(choosing) == choosing; };
}

}  // namespace

Narrator::Narrator(std::vector<Line> lines) : unsaid_(std::move(lines)) {}

std::optional<Line> Narrator::line(profile::Choosing choosing) const {
  const auto found = std::ranges::find_if(queue_, meant_for(choosing));
  return found == queue_.end() ? std::nullopt : std::optional(*found);
}

void Narrator::note(Moment moment, profile::Choosing choosing) {
  // A player who gets on with it has no more need of what only informs.
  const bool gets_on = changes_the_board(moment) || moment == Moment::took ||
                       moment == Moment::selected || moment == Moment::opened;
  while (gets_on && line(choosing) && line(choosing)->until == Moment::next) finish_line(choosing);
  // A piece that goes straight to the tip has been taken too.
  if (const auto said = line(choosing);
      said &&
      (said->until == moment || (said->until == Moment::took && moment == Moment::placed))) {
    finish_line(choosing);
  }
  if (moment == Moment::stopped)
    std::erase_if(queue_, [](const Line& each) { return each.when == Moment::opened; });

  // What answers this moment comes before whatever was still to be said.
  const auto is_due = [&](const Line& each) { return each.when == moment; };
  std::ranges::copy_if(unsaid_, std::inserter(queue_, queue_.begin()), is_due);
  std::erase_if(unsaid_, is_due);
}

void Narrator::finish_line(profile::Choosing choosing) {
  queue_.erase(queue_.begin(), std::ranges::find_if(queue_, meant_for(choosing)) + 1);
}

}  // namespace aqueduct::game
