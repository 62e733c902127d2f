#include "settings/transfer_page.hpp"

#include <aqueduct/art/icons.hpp>

#include "menus/menu.hpp"

namespace aqueduct::game {
namespace {

Menu transfer_page(Context& context) {
  const ui::Words& words = context.words;
  const auto export_all = [&context] {
    context.requests.export_file = context.store.export_all();
    open_message(context, context.words("Progress exported"),
                 context.words("Look for the file among your downloads."), "exported");
  };
  return {.name = "settings.transfer",
          .form = Form::page,
          .heading = words("Export or import"),
          .text = words("One file holds every player's progress and settings."),
          .choices = {{.id = "export",
                       .label = words("Export"),
                       .detail = words("save a file"),
                       .picture = art::icon(art::Icon::folder),
                       .action = export_all},
                      {.id = "import",
                       .label = words("Import"),
                       .detail = words("add from a file"),
                       .picture = art::icon(art::Icon::plus),
                       .action = [&context] { context.requests.import_file = true; }}}};
}

}  // namespace

ui::Control transfer_button(Context& context) {
  return {
      .id = "transfer",
      .label = context.words("Export or import"),
      .picture = art::icon(art::Icon::folder),
      .action = [&context] { open_menu(context, [&context] { return transfer_page(context); }); }};
}

void import_and_tell(Context& context, std::string_view bytes, const std::string& name) {
  const ui::Words& words = context.words;
  if (const Result<void> done = context.store.import_all(bytes, name)) {
    open_message(context, words("Progress imported"), words("It has been added to what was here."),
                 "imported");
  } else {
    open_message(context, words("That file cannot be imported"), done.error().message());
  }
}

}  // namespace aqueduct::game
