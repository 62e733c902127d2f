#include "level/loss_words.hpp"

namespace aqueduct::game {

Reason reason_for(const ui::Words& words, puzzle::Cause cause) {
  using enum puzzle::Cause;
  switch (cause) {
    case valve_left_shut:
      return {words("A valve was left shut"), words("Water cannot pass until it is opened.")};
    case valve_shut_early:
      return {words("A valve was shut too soon"), words("Leave the valve open for longer.")};
    case gate_never_opened:
      return {words("A gate never opened"), words("Water must turn the wheel with the same sign.")};
    case climb:
      return {words("Too high to climb"), words("Water never rises above where it came from.")};
    case dead_end: return {words("A dead end"), words("The pipe ends against a wall.")};
    case pooled:
      return {words("Water was left lying"), words("What stays in a dip or a basin is lost.")};
    case too_slow:
      return {words("The flow was too slow"), words("A wider, shorter or steeper way is quicker.")};
    case open_end:
      return {words("An open end spilled"), words("Lead the pipe on, or catch its water.")};
    case bad_joint:
      return {words("These do not join"), words("An open end must meet another opening.")};
    case jet_short: return {words("A jet fell short"), words("A longer drop throws a longer jet.")};
    case jet_long:
      return {words("A jet went too far"), words("A shorter drop throws a shorter jet.")};
    case jet_splashed:
      return {words("A jet was only half caught"), words("Much of the jet splashed off the rim.")};
    case struck_reservoir:
      return {words("Water missed the way in"), words("A reservoir fills only at its arrows.")};
    case jets_met:
      return {words("Two streams collided"), words("The streams knocked each other off course.")};
    case overflow:
      return {words("Water overflowed"), words("Water came in faster than it could go on.")};
    case valve_left_open:
      return {words("A valve was left open"),
              words("The valve let by water that was needed elsewhere.")};
    case uneven_fork:
      return {words("Too much went one way"), words("Another reservoir took more than its share.")};
    case wrong_reservoir: break;
  }
  return {words("The water went elsewhere"), words("Another reservoir took more than its share.")};
}

std::string shortfall_text(const ui::Words& words, const puzzle::Level& level,
                           const puzzle::Loss& loss) {
  const auto [cell, held, need] = loss.shortfalls.front();
  if (level.reservoirs.size() == 1)
    return words("The reservoir got {}%, and needs {}%.", held, need);
  return words("The reservoir in column {}, row {} got {}%, and needs {}%.", cell.col + 1,
               cell.row + 1, held, need);
}

}  // namespace aqueduct::game
