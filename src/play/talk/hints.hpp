#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include <aqueduct/base/time.hpp>
#include <aqueduct/play/workbench.hpp>
#include <aqueduct/puzzle/run.hpp>
#include <aqueduct/screens/remark.hpp>
#include <aqueduct/solver/hinter.hpp>
#include <aqueduct/ui/control.hpp>
#include <aqueduct/ui/words.hpp>

namespace aqueduct::game {

/// Gives away the next step a little at a time: its idea, its place, and then the step itself, as a
/// ghost with its reason, which one more selection lays. What has been told is not paid for again.
class Hints {
 public:
  Hints(const ui::Words& words, Workbench& bench, std::function<void()> moved);

  void update(Milliseconds elapsed);
  bool is_under_way() const { return stage() != Stage::none; }
  ui::Control button();
  std::optional<Remark> remark(const puzzle::Run* run) const;

 private:
  enum class Stage { none, thinking, idea, place, step, verdict };

  /// A hint is for one board, and is forgotten when that changes.
  Stage stage() const { return asked_about_ == bench_.board() ? stage_ : Stage::none; }
  const solver::Hint& hint() const { return *hinter_->hint(); }
  void go_on();
  void ask();
  Stage first_stage() const;
  void reveal(Stage stage);
  void take_the_step();
  Remark remark_on_step() const;
  std::optional<Remark> remark_on_valves(const puzzle::Run* run) const;

  const ui::Words& words_;
  Workbench& bench_;
  std::function<void()> moved_;
  std::optional<solver::Hinter> hinter_;
  puzzle::Board asked_about_;
  Stage stage_ = Stage::none;
  /// The ideas that have been told, each with the place that was last shown for it.
  std::map<solver::Idea, std::vector<puzzle::Cell>> told_;
  std::optional<puzzle::Board> last_laid_;
  Milliseconds shown_for_{};
};

}  // namespace aqueduct::game
