#pragma once

#include <memory>
#include <string>

namespace aqueduct::platform {

/// Reads text aloud with the system's speech, or does nothing where there is none. No call waits
/// for the speech service, and nothing is loaded or started before the first `say`.
class Voice {
 public:
  /// `library` is loaded in place of the system's speech library, if one is given.
  explicit Voice(std::string library = {});
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  /// Interrupts the last text. `text` is plain UTF-8, and `language` a tag such as "en" or "pt-BR".
  void say(const std::string& text, const std::string& language);

  /// True from a call of `say` until its text has been read, or cannot be.
  bool is_speaking() const;

 private:
  struct Requests;
  std::string library_;
  std::shared_ptr<Requests> requests_;
};

}  // namespace aqueduct::platform
