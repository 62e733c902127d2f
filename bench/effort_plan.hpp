#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <aqueduct/play/workbench.hpp>
#include <aqueduct/screens/arrangement.hpp>

namespace aqueduct::bench {

enum class Way { usual, big, one_switch };

inline constexpr Vec2 effort_window{1920, 1080};

/// From an offer to its press, and between clicks.
inline constexpr Milliseconds reaction_time{450};

/// Finds a cheap list of selections that lays a level's stored solution, as a player who knew the
/// answer would. It tries the game's own controls, on a bench of its own.
class EffortPlanner {
 public:
  EffortPlanner(const puzzle::Level& level, Way way);

  /// From where it has got to, up to Start water, or to one more piece where the whole is too much
  /// to search. It begins with none of those that are `barred`.
  std::optional<std::vector<std::string>> plan(const std::set<std::string>& barred = {});

  /// Notes that a selection has been made.
  void select(const std::string& id);

 private:
  struct State {
    game::Workbench bench;
    game::Viewpoint viewpoint;
  };

  struct Node {
    State state;
    double to_go = 0;
    double cost = 0;
    std::vector<std::string> ids;
  };

  ui::Controls controls();
  std::vector<Node> steps_from(const Node& node);
  std::optional<double> pieces_to_go() const;
  std::optional<std::vector<std::string>> search(double haste, const std::set<std::string>& barred);

  Way way_;
  puzzle::Board solution_;
  ui::Words words_;
  State now_;
  bool is_piecemeal_ = false;
};

}  // namespace aqueduct::bench
