#pragma once

#include <map>
#include <ostream>

#include <gmock/gmock.h>

#include <aqueduct/profile/store.hpp>
#include <aqueduct/puzzle/level_file.hpp>

#include "support/scratch_folder.hpp"
#include "support/small_level.hpp"

namespace aqueduct::profile {

inline void PrintTo(const Notice& notice, std::ostream* out) {
  *out << static_cast<int>(notice.kind) << ' ' << notice.error.message();
}

/// The one notice that is waiting is of that kind, and its message holds those words.
inline void expect_notice(Store& store, Notice::Kind kind, const std::string& words = "") {
  const std::vector<Notice> notices = store.take_notices();
  ASSERT_THAT(notices, testing::SizeIs(1));
  EXPECT_EQ(notices[0].kind, kind);
  EXPECT_THAT(notices[0].error.message(), testing::HasSubstr(words));
}

inline Settings with_dwell(int dwell_ms) {
  return {.dwell_ms = dwell_ms};
}

/// A data folder, and what the samples of format 1 hold.
struct Saves : testing::Test {
  Store open() const { return Store(folder.path()); }

  /// Its writes stop half way while `disk_is_full`.
  Store open_on_a_small_disk() {
    const auto write = [this](const std::filesystem::path& file, std::string_view bytes) {
      if (!disk_is_full) return write_bytes(file, bytes);
      EXPECT_FALSE(write_bytes(file, bytes.substr(0, bytes.size() / 2)));
      return std::make_error_code(std::errc::no_space_on_device);
    };
    return Store(folder.path(), {.write = write});
  }

  std::map<std::string, std::string> files() const {
    std::map<std::string, std::string> all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
      const std::string name = entry.path().lexically_relative(folder.path());
      if (entry.is_regular_file()) all[name] = folder.read(name);
    }
    return all;
  }

  void copy_samples(const std::string& set = "format-1") const {
    copy(samples / set, folder.path(), std::filesystem::copy_options::recursive);
  }

  Draft sample_draft() const {
    Draft draft{*apply(level, dealt_board(level), puzzle::Turn{{2, 0}}), 12.5};
    draft.board.pieces.push_back({puzzle::Kind::straight, {1, 1}, 1, puzzle::Mode::placed});
    return draft;
  }

  test::ScratchFolder folder;
  bool disk_is_full = false;
  const std::filesystem::path samples = AQUEDUCT_SOURCE_DIR "/tests/profile/samples";
  const puzzle::Level level = *puzzle::parse_level(test::small_level, "small.xml");
  const Record win{{true, true, true}, 87.5, 41.25};
};

}  // namespace aqueduct::profile
