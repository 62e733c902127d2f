#pragma once

#include <string>
#include <vector>

#include <aqueduct/base/time.hpp>
#include <aqueduct/sound/sound.hpp>

namespace aqueduct::game {

/// How long a voice takes over a byte of text, at about 160 words a minute.
inline constexpr Milliseconds usual_time_a_letter{65};

/// Something that is said, for a screen reader.
struct Caption {
  std::string text;
  bool is_voiced = false;  ///< It is also in the speech, now or in its turn.
};

/// What a frame asks of the devices, beside its picture.
struct Requests {
  sound::Soundscape sound;
  std::string speech;             ///< To be read aloud in place of what is being read.
  bool recentre = false;          ///< The head now points at the middle of the screen.
  bool camera = false;            ///< In every frame for as long as it is wanted.
  std::string copy;               ///< For the clipboard.
  bool paste = false;             ///< The clipboard is wanted, as a ui::Pasted.
  std::string export_file;        ///< For the player to keep as a file.
  bool import_file = false;       ///< The player wants to pick a file to import.
  bool close = false;             ///< The player has quit a host that may not be able to close.
  std::vector<std::string> news;  ///< The shell makes speech of it, for one who scans by ear.

  std::string export_name = "progress.xml";  ///< What `export_file` is, and its ending.
  std::vector<Caption> captions;
};

}  // namespace aqueduct::game
