#pragma once

#include <functional>
#include <string>

#include <aqueduct/art/landscape.hpp>
#include <aqueduct/screens/stage.hpp>
#include <aqueduct/ui/still_cache.hpp>

namespace aqueduct::game {

class MenuScreen : public Screen {
 public:
  /// Describes the menu afresh for every frame, so that it shows what is true now. Its name and
  /// its form never change.
  using Describe = std::function<Menu()>;

  MenuScreen(const Stage& stage, Describe describe, Traits traits = {});

  std::string name() const override { return name_; }
  Traits traits() const override { return traits_; }
  Page page() const override;
  void paint(const ui::Canvas& canvas) override;
  std::string summary() const override;
  std::string suggestion() const override { return suggestion_; }
  void tell(const std::string& news) override { news_ = news; }

 private:
  const Stage& stage_;
  Describe describe_;
  Traits traits_;
  std::string name_;
  std::string suggestion_;
  Form form_;
  std::string news_;  ///< Before a page's own text, until the next choice.
  ui::StillCache<std::pair<Vec2, art::Scenery>> backdrop_;
};

void open_menu(const Stage& stage, MenuScreen::Describe describe, Traits traits = {});

/// For a menu that never changes.
void open_menu(const Stage& stage, Menu menu, Traits traits = {});

/// A dialog with only Back.
void open_message(const Stage& stage, std::string heading, std::string text,
                  std::string name = "message");

/// Closes the top screen, and then acts.
std::function<void()> close_then(const Stage& stage, std::function<void()> action);

/// These two leave a screen for the one beneath, as Back and as Go on.
ui::Control back_button(const Stage& stage);
ui::Control resume_button(const Stage& stage);

ui::Control map_button(const Stage& stage);
ui::Control title_button(const Stage& stage);
ui::Control quit_button(const Stage& stage);

}  // namespace aqueduct::game
