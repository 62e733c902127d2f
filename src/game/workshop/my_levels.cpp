#include <algorithm>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/workshop_icons.hpp>

#include "journey/level_card.hpp"
#include "language/wording.hpp"
#include "menus/menu.hpp"
#include "play/results.hpp"
#include "routes.hpp"
#include "workshop/proof.hpp"
#include "workshop/sharing.hpp"
#include "workshop/workshop.hpp"

namespace aqueduct::game {
namespace {

using ShelfEntry = profile::Shelf::Entry;

std::string title_of(const ShelfEntry& entry) {
  return entry.level && !entry.level->title.empty() ? entry.level->title : entry.name;
}

/// An icon would otherwise fill the whole card.
ui::Control as_card(ui::Control button) {
  button.look = ui::Look::card;
  button.picture = [icon = button.picture](ui::DrawList& list, Rect area, ui::Color ink) {
    icon(list, Rect::around(area.centre(), area.size() / 2), ink);
  };
  return button;
}

ui::Control shelf_card(const Context& context, const ShelfEntry& entry) {
  ui::Control card = entry.level ? level_card(context, *entry.level,
                                              context.store.record(puzzle_key(*entry.level)))
                                 : as_card({.detail = entry.level.error().cause,
                                            .picture = art::icon(art::Icon::warning)});
  if (entry.level && lack_in(context.words, *entry.level))
    card.detail = context.words("Unfinished");
  card.id = "file." + entry.name;
  card.label = title_of(entry);
  return card;
}

/// Shows the shelf as it now is, or else why nothing has changed.
bool show_outcome(Context& context, const Result<std::string>& outcome) {
  if (outcome) {
    open_my_levels(context);
  } else {
    open_message(context, context.words("That did not work"), error_text(context, outcome.error()));
  }
  return outcome.has_value();
}

void delete_level(Context& context, const ShelfEntry& entry) {
  const Result<std::string> moved = context.store.shelf().remove(entry.name);
  if (!show_outcome(context, moved)) return;
  ui::Control done = back_button(context);
  done.look = ui::Look::primary;
  open_menu(context,
            Menu{.name = "deleted",
                 .heading = context.words("Deleted: {}", title_of(entry)),
                 .text = context.words("You can also bring it back later, from Deleted levels."),
                 .choices = {{.id = "restore",
                              .label = context.words("Bring it back"),
                              .picture = art::icon(art::Icon::undo),
                              .action =
                                  [&context, name = *moved] {
                                    show_outcome(context, context.store.shelf().restore(name));
                                  }},
                             done}});
}

ui::Control delete_button(Context& context, const ShelfEntry& entry) {
  const ui::Control button{.id = "delete",
                           .label = context.words("Delete"),
                           .picture = art::icon(art::Icon::bin),
                           .action = [&context, entry] { delete_level(context, entry); },
                           .dwell_scale = ui::deliberate_dwell};
  ui::Control keep = back_button(context);
  keep.label = context.words("Keep it");
  keep.look = ui::Look::primary;
  ui::Control ask = button;
  ask.action = [&context, question = Menu{.name = "deleting",
                                          .heading = context.words("Delete this level?"),
                                          .text = title_of(entry),
                                          .choices = {keep, button}}] {
    open_menu(context, question);
  };
  return ask;
}

void play_own_level(Context& context, const puzzle::Level& level) {
  if (!confirm_playable(context, level)) return;
  open_title(context);
  open_level(context, {.level = level, .key = puzzle_key(level), .leave = [&context] {
                         return my_levels_button(context);
                       }});
}

void open_shelf_entry(Context& context, const ShelfEntry& entry) {
  const ui::Words& words = context.words;
  Menu menu{.name = "my-level", .heading = title_of(entry), .choices = {back_button(context)}};
  if (entry.level) {
    const puzzle::Level& level = *entry.level;
    menu.text = lack_in(words, level)
                    .value_or(level.solution ? words("It comes with a solution.")
                                             : words("Not proved yet."));
    menu.emblems = medal_emblems(words, level, context.store.record(puzzle_key(level)).medals);
    menu.choices.insert(
        menu.choices.end(),
        {{.id = "play",
          .label = words("Play"),
          .picture = art::icon(art::Icon::play),
          .action = [&context, level] { play_own_level(context, level); },
          .look = ui::Look::primary},
         {.id = "edit",
          .label = words("Edit"),
          .picture = art::icon(art::Icon::pencil),
          .action = [&context, entry] { open_editor(context, *entry.level, entry.name); }},
         share_button(context, level)});
  } else {
    menu.text = entry.level.error().message();
  }
  menu.choices.push_back(delete_button(context, entry));
  open_menu(context, std::move(menu));
}

void open_deleted_levels(Context& context) {
  Menu page{.name = "deleted-levels",
            .form = Form::page,
            .heading = context.words("Deleted levels"),
            .text = context.words("Choose one to bring it back.")};
  for (const ShelfEntry& entry : context.store.shelf().deleted()) {
    page.choices.emplace_back(shelf_card(context, entry)).action = [&context, name = entry.name] {
      show_outcome(context, context.store.shelf().restore(name));
    };
  }
  std::ranges::reverse(page.choices);
  open_menu(context, std::move(page));
}

Menu shelf_page(Context& context) {
  const ui::Words& words = context.words;
  const profile::Shelf& shelf = context.store.shelf();
  Menu page{.name = "my-levels",
            .form = Form::page,
            .heading = words("My levels"),
            .choices = {as_card(new_level_button(context)),
                        as_card({.id = "paste",
                                 .label = words("Paste a code"),
                                 .picture = art::icon(art::WorkshopIcon::paste),
                                 .action = [&context] { context.requests.paste = true; }})}};
  std::vector<ShelfEntry> entries = shelf.list();
  std::ranges::reverse(entries);
  for (ShelfEntry& entry : entries) {
    ui::Control& card = page.choices.emplace_back(shelf_card(context, entry));
    // Shared, as every frame copies the page's controls.
    card.action = [&context, kept = std::make_shared<const ShelfEntry>(std::move(entry))] {
      open_shelf_entry(context, *kept);
    };
  }
  if (entries.empty()) page.text = words("Make a level, or paste the code of a friend's.");
  if (!shelf.deleted().empty()) {
    page.aside = {{.id = "deleted-levels",
                   .label = words("Deleted levels"),
                   .picture = art::icon(art::Icon::bin),
                   .action = [&context] { open_deleted_levels(context); }}};
  }
  return page;
}

/// Reads the shelf once, as it opens. Whatever changes the shelf opens it again.
class MyLevelsScreen final : public MenuScreen {
 public:
  explicit MyLevelsScreen(Context& context)
      : MenuScreen(context, [page = shelf_page(context)] { return page; }), context_(context) {}

  void hear(const ui::Event& event) override {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr) return;
    const Result<std::string> file = shelve_pasted(context_, pasted->text);
    if (!show_outcome(context_, file)) return;
    for (const ShelfEntry& entry : context_.store.shelf().list()) {
      if (entry.name == *file) open_shelf_entry(context_, entry);
    }
  }

 private:
  Context& context_;
};

}  // namespace

void open_my_levels(Context& context) {
  open_title(context);
  context.screens.push(std::make_shared<MyLevelsScreen>(context));
}

}  // namespace aqueduct::game
