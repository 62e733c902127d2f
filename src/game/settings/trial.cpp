#include "settings/trial.hpp"

#include <cmath>

#include <aqueduct/art/icons.hpp>

#include "menus/menu.hpp"
#include "shell/input_settings.hpp"

namespace aqueduct::game {
namespace {

using profile::Choosing;

/// Time to read, and then for three tries at the new pace.
Milliseconds time_for(const Trial& trial) {
  constexpr Milliseconds reading{15'000};
  constexpr int steps_a_scan = 3;
  const profile::Settings& settings = trial.settings;
  const bool scans =
      settings.choosing == Choosing::one_switch || settings.choosing == Choosing::two_switches;
  const Milliseconds one_try(scans ? steps_a_scan * settings.scan_ms : settings.dwell_ms);
  return (trial.news.empty() ? 1 : 2) * reading + 3 * one_try;
}

std::string how_to_keep(const ui::Words& words, Choosing choosing) {
  switch (choosing) {
    case Choosing::dwell:
      return words("Rest your eyes or the pointer on Keep until its ring fills.");
    case Choosing::click: return words("Click or touch Keep.");
    case Choosing::gaze_and_switch: return words("Look at Keep, and press your switch.");
    case Choosing::one_switch:
      return words("Press your switch when Keep's row lights up, and again for Keep.");
    case Choosing::two_switches: break;
  }
  return words("Move to Keep with the first switch (Space), and choose with the second (Enter).");
}

struct Countdown {
  Trial trial;
  Milliseconds left = time_for(trial);
};

void end_trial(Context& context) {
  context.on_trial.reset();
  context.screens.pop();
}

void revert(Context& context, const Trial& trial) {
  end_trial(context);
  if (trial.reverted) trial.reverted();
}

ui::Control keep_button(Context& context, const Trial& trial) {
  return {.id = "keep",
          .label = context.words("Keep"),
          .picture = art::icon(art::Icon::tick),
          .action =
              [&context, trial] {
                end_trial(context);
                trial.kept ? trial.kept() : context.store.save(trial.settings);
              },
          .look = ui::Look::primary,
          .accepts = [settings = trial.settings](
                         const ui::Selection& selection) { return fits(selection, settings); }};
}

Menu describe_trial(Context& context, const Countdown& countdown) {
  const ui::Words& words = context.words;
  const Trial& trial = countdown.trial;
  ui::Controls choices{keep_button(context, trial)};
  if (trial.offers_big_targets) {
    Trial bigger = trial;
    bigger.settings.big_targets = true;
    ui::Control& keep_big = choices.emplace_back(keep_button(context, bigger));
    keep_big.id = "keep-big";
    keep_big.label = words("Keep, with big targets");
    keep_big.picture = art::icon(art::Icon::big_targets);
  }
  choices.push_back(
      {.id = "revert",
       .label = words("Go back"),
       .detail = words("by itself in {} s", std::ceil(seconds_in(countdown.left))),
       .picture = art::icon(art::Icon::undo),
       .action = [&context, trial] { revert(context, trial); },
       .always_dwells = trial.reverted || context.store.settings().choosing == Choosing::dwell});
  const std::string how = how_to_keep(words, trial.settings.choosing);
  return {.name = "confirm",
          .heading = trial.heading.empty() ? words("Does this work for you?") : trial.heading,
          .text = trial.news.empty() ? how : trial.news + ' ' + how,
          .choices = std::move(choices)};
}

class TrialScreen final : public MenuScreen {
 public:
  TrialScreen(Context& context, const std::shared_ptr<Countdown>& countdown)
      : MenuScreen(context, [&context, countdown] { return describe_trial(context, *countdown); },
                   {.runs_at_rest = true}),
        context_(context),
        countdown_(countdown) {}

  void update(Milliseconds elapsed) override {
    countdown_->left -= elapsed;
    if (countdown_->left <= Milliseconds{}) revert(context_, countdown_->trial);
  }

 private:
  Context& context_;
  std::shared_ptr<Countdown> countdown_;
};

}  // namespace

void open_trial(Context& context, Trial trial) {
  context.on_trial = trial.settings;
  // Those who need big targets must be able to take them.
  context.on_trial->big_targets = trial.settings.big_targets || trial.offers_big_targets;
  context.screens.push(std::make_shared<TrialScreen>(
      context, std::make_shared<Countdown>(Countdown{std::move(trial)})));
}

void change_settings(Context& context, const profile::Settings& wanted) {
  if (could_lock_out(context.settings(), wanted)) {
    open_trial(context, {.settings = wanted});
  } else {
    context.store.save(wanted);
  }
}

}  // namespace aqueduct::game
