#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/workshop_icons.hpp>
#include <aqueduct/screens/keyboard.hpp>
#include <aqueduct/screens/menu.hpp>
#include <aqueduct/screens/way_of_choosing.hpp>
#include <aqueduct/ui/control_art.hpp>
#include <aqueduct/utf8/characters.hpp>

#include "alphabets.hpp"

namespace aqueduct::game {
namespace {

constexpr std::size_t most_letters = 60;

/// For so long after a typed letter, Space and Enter are a typist's and not a switch player's.
constexpr Milliseconds typing_pause{5000};

class KeyboardScreen final : public Screen {
 public:
  KeyboardScreen(const Stage& stage, bool has_switches, std::string prompt, std::string text,
                 std::function<void(const std::string&)> listener)
      : stage_(stage),
        has_switches_(has_switches),
        prompt_(std::move(prompt)),
        text_(std::move(text)),
        listener_(std::move(listener)),
        alphabets_(alphabets_for(stage.words.language())) {
    begin_with_a_capital();
  }

  std::string name() const override { return "keyboard"; }
  std::string summary() const override { return prompt_; }
  std::string description() const override { return text_; }
  void update(Milliseconds elapsed) override { typing_left_ -= elapsed; }

  std::optional<ui::Happening> interpret(const ui::Event& signal, const Senses& senses) override {
    if (senses.resting) return {};
    if (const auto* contact = std::get_if<ui::Contact>(&signal)) touch(*contact, senses.input);
    if (const auto* pressed = std::get_if<ui::KeyPressed>(&signal))
      return press(pressed->key, senses.input);
    // A lone space has already come as a key, and may have been a switch.
    const auto* typed = std::get_if<ui::Typed>(&signal);
    if (typed == nullptr || typed->text == " " || switch_is_down_) return {};
    // Otherwise a player who kept pressing would never get their switch back.
    if (!may_be_the_switch_) typing_left_ = typing_pause;
    return ui::Wrote{typed->text};
  }

  void hear(const ui::Happening& happening) override {
    if (const auto* pasted = std::get_if<ui::Pasted>(&happening)) add(pasted->text);
    const auto* wrote = std::get_if<ui::Wrote>(&happening);
    if (wrote == nullptr) return;
    if (wrote->text == "\b") {
      rub_out();
    } else if (wrote->text == "\n") {
      stage_.screens.pop();
    } else {
      add(wrote->text);
    }
  }

  Page page() const override {
    Keyboard keyboard{.commands = command_keys(),
                      .back = back_button(stage_),
                      .runs_right_to_left = alphabet().runs_right_to_left && !shows_rarer_};
    for (std::size_t row = 0; row < KeyRows().size(); ++row) keyboard.rows.push_back(keys_of(row));
    return keyboard;
  }

  void paint(const ui::Canvas& canvas) override {
    const ui::Layout& layout = this->layout();
    const float tile = layout.tile();
    canvas.list.emplace_back(ui::Box{.rect = layout.window(),
                                     .fill = ui::rgb(layout.style.high_contrast ? 0 : 0x2f4668)});
    const Rect panel = *arrangement().status;
    ui::draw_panel(canvas.list, layout, panel.grown(-0.04F * tile));
    const Rect inside = Rect::around(panel.centre(), {panel.w - 0.5F * tile, 0.8F * panel.h});
    canvas.line(prompt_, {inside.x, inside.y, inside.w, 0.3F * inside.h}, {.size = 0.18F * tile});
    canvas.paragraph(text_ + '_', {inside.x, inside.at(0, 0.3F).y, inside.w, 0.7F * inside.h},
                     {0.4F * tile, ui::Weight::bold, ui::colors::gold});
  }

 private:
  bool plays_by_switch() const {
    return has_switches_ || stage_.selection.gesture == ui::Gesture::scan ||
           stage_.selection.gesture == ui::Gesture::gaze_and_switch;
  }

  /// A letter or a digit is either the player's switch or text, and never both.
  void touch(const ui::Contact& contact, ui::Input& input) {
    const std::string_view key_prefix = "key ";
    switch_is_down_ = may_be_the_switch_ = false;
    if (!contact.down || !contact.name.starts_with(key_prefix) ||
        utf8::characters(contact.name.substr(key_prefix.size())).size() != 1)
      return;
    may_be_the_switch_ = input.is_switch(contact.name) && plays_by_switch();
    switch_is_down_ = may_be_the_switch_ && typing_left_ <= Milliseconds{};
    if (!switch_is_down_) input.pass_over_next_contact();
  }

  std::optional<ui::Happening> press(ui::Key key, ui::Input& input) {
    const bool typing = typing_left_ > Milliseconds{};
    if (key == ui::Key::backspace) return ui::Wrote{"\b"};
    if ((key == ui::Key::space && (typing || !plays_by_switch())) ||
        (key == ui::Key::enter && typing)) {
      input.pass_over_next_key();
      return ui::Wrote{key == ui::Key::space ? " " : "\n"};
    }
    typing_left_ = {};
    return {};
  }

  void add(std::string_view more) {
    std::string next = text_;
    std::size_t count = utf8::characters(next).size();
    constexpr std::size_t most_bytes = 4 * most_letters + 4;
    for (const utf8::Character& letter : utf8::characters(more.substr(0, most_bytes))) {
      const bool is_blank = letter.point <= ' ';
      if (!letter.is_valid || count >= most_letters ||
          (is_blank && (next.empty() || next.ends_with(' '))))
        continue;
      next += is_blank ? " " : letter.bytes;
      ++count;
    }
    set_text(std::move(next));
  }

  void rub_out() {
    if (!text_.empty())
      set_text(text_.substr(0, text_.size() - utf8::characters(text_).back().bytes.size()));
  }

  void set_text(std::string text) {
    text_ = std::move(text);
    begin_with_a_capital();
    listener_(text_.substr(0, text_.find_last_not_of(' ') + 1));
  }

  const Alphabet& alphabet() const { return *alphabets_.at(shown_); }
  bool is_only_latin() const { return alphabets_.front()->has_capitals; }

  void begin_with_a_capital() {
    if (is_only_latin()) shown_ = text_.empty() ? 1 : 0;
  }

  ui::Controls keys_of(std::size_t row) const {
    const auto letters_of = [&](const Alphabet& each) {
      return utf8::characters((shows_rarer_ ? each.rarer : each.plain).at(row));
    };
    const std::vector<utf8::Character> ids =
        letters_of(alphabet().small != nullptr ? *alphabet().small : alphabet());
    ui::Controls keys;
    for (const utf8::Character& shown : letters_of(alphabet())) {
      const std::string letter(shown.bytes);
      keys.push_back({.id = "key." + std::string(ids[keys.size()].bytes),
                      .label = letter,
                      .action =
                          [&it = later(this), letter] {
                            it.add(letter);
                            it.shows_rarer_ = false;
                          },
                      .look = ui::Look::card,
                      .role = ui::Role::key});
    }
    return keys;
  }

  /// Capitals, or where there are more alphabets, the next of them.
  ui::Control shift_key() const {
    const std::size_t next = (shown_ + 1) % alphabets_.size();
    ui::Control key{.id = "capital",
                    .label = std::string(alphabets_[next]->name),
                    .action = [&it = later(this), next] { it.shown_ = next; }};
    if (!is_only_latin()) return key;
    key.label = stage_.words("Capital");
    key.picture = art::icon(art::WorkshopIcon::capital);
    key.on = shown_ == 1;
    return key;
  }

  ui::Controls command_keys() const {
    KeyboardScreen& it = later(this);
    const ui::Words& words = stage_.words;
    return {{.id = "accents",
             .label = std::string(alphabet().sample_of_rarer),
             .detail = alphabet().has_capitals ? words("Accents") : words("More"),
             .action = [&it] { it.shows_rarer_ = !it.shows_rarer_; },
             .on = shows_rarer_},
            shift_key(),
            {.id = "space",
             .label = words("Space"),
             .picture = art::icon(art::WorkshopIcon::space),
             .action = [&it] { it.add(" "); }},
            {.id = "rub-out",
             .label = words("Rub out"),
             .picture = art::icon(art::WorkshopIcon::rub_out),
             .action = [&it] { it.rub_out(); },
             .enabled = !text_.empty()},
            {.id = "clear",
             .label = words("Clear"),
             .picture = art::icon(art::Icon::bin),
             .action = [&it] { it.set_text({}); },
             .enabled = !text_.empty(),
             .dwell_scale = ui::deliberate_dwell},
            {.id = "done",
             .label = words("Done"),
             .picture = art::icon(art::Icon::tick),
             .action = [&it] { it.stage_.screens.pop(); },
             .look = ui::Look::primary}};
  }

  const Stage& stage_;
  bool has_switches_;
  std::string prompt_;
  std::string text_;
  std::function<void(const std::string&)> listener_;
  std::vector<const Alphabet*> alphabets_;
  std::size_t shown_ = 0;
  bool shows_rarer_ = false;
  Milliseconds typing_left_{};
  bool switch_is_down_ = false;
  bool may_be_the_switch_ = false;
};

}  // namespace

void open_keyboard(const Stage& stage, const profile::Settings& settings, std::string prompt,
                   std::string text, std::function<void(const std::string&)> listener) {
  stage.screens.push(std::make_shared<KeyboardScreen>(stage, way_of(settings).has_switches(),
                                                      std::move(prompt), std::move(text),
                                                      std::move(listener)));
}

}  // namespace aqueduct::game
