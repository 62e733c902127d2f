#include "save_level.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include <aqueduct/profile/disk.hpp>
#include <aqueduct/puzzle/level_file.hpp>

namespace aqueduct::cli {
namespace {

/// A file that is there already may be the only copy of the level, so a full disk must not empty
/// it.
std::error_code replace_file(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code error;
  // A link or a device has to be written through.
  const std::filesystem::file_status old = symlink_status(file, error);
  if (!is_regular_file(old)) return profile::write_bytes(file, bytes);
  // A rename would pass over the file's being read-only.
  if (!std::ofstream(file, std::ios::app)) return make_error_code(std::errc::permission_denied);

  const std::filesystem::path fresh = file.string() + ".aqueduct-new";
  error = profile::write_bytes(fresh, bytes);
  if (std::error_code ignored; !error) permissions(fresh, old.permissions(), ignored);
  if (!error) rename(fresh, file, error);
  if (std::error_code ignored; error) remove(fresh, ignored);
  return error;
}

}  // namespace

Status save_level(const puzzle::Level& level, const std::string& file) {
  // Written out in full, a level that was near the limit on size may be over it.
  if (const std::optional<Error> fault = puzzle::fault_of(level)) {
    return refuse({"the level would not read back: " + fault->cause, file, file.empty() ? 0 : 1});
  }
  const std::string xml = puzzle::write_level(level);
  if (file.empty()) {
    fmt::print("{}", xml);
    return Status::success;
  }
  const std::error_code error = replace_file(file, xml);
  return error ? refuse({"cannot write the file: " + error.message(), file, 1}) : Status::success;
}

}  // namespace aqueduct::cli
