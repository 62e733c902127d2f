#pragma once

#include <aqueduct/play/workbench.hpp>
#include <aqueduct/screens/arrangement.hpp>

#include "talk/hints.hpp"
#include "talk/narrator.hpp"

namespace aqueduct::game {

/// All the talk of one level: its own lines, and hints when they are asked for.
class Coach {
 public:
  /// `moved` is called when a hint has changed the board.
  Coach(const ui::Words& words, profile::Store& store, Workbench& bench,
        std::function<void()> moved);

  void note(puzzle::Moment moment);
  void update(Milliseconds elapsed);

  ui::Control hint_button();
  bool is_hinting() const { return hints_.is_under_way(); }

  /// Whether a line only informs, and waits for that button.
  bool awaits_next() const;
  ui::Control next_button();

  bool points_at(const std::string& id) const;

  std::vector<Remark> remarks(const Arrangement& arrangement, const puzzle::Run* run) const;

 private:
  bool is_solved() const;
  bool has_news() const;
  std::optional<puzzle::Line> line() const;
  Remark remark_of(const puzzle::Line& line, bool is_zoomed) const;

  const ui::Words& words_;
  profile::Store& store_;
  Workbench& bench_;
  Narrator narrator_;
  Hints hints_;
  std::optional<puzzle::Board> solution_;
  bool running_ = false;
};

}  // namespace aqueduct::game
