#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "render/photo.hpp"

namespace aqueduct::test {
namespace {

TEST(Photographer, WritesAPngOfTheSizeAskedFor) {
  const std::filesystem::path file =
      std::filesystem::path(testing::TempDir()) / "aqueduct-photographer-test.png";
  ASSERT_TRUE(Studio().photographer.shoot({}, 258, 3, file));
  std::string header(24, '\0');
  std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
  std::filesystem::remove(file);
  EXPECT_EQ(header.substr(1, 3), "PNG");
  EXPECT_EQ(header.substr(16), std::string("\0\0\1\2\0\0\0\3", 8));
}

TEST(Photographer, NamesAFileThatCannotBeWritten) {
  const std::filesystem::path file =
      std::filesystem::path(testing::TempDir()) / "no such folder" / "shot.png";
  const Result<void> shot = Studio().photographer.shoot({}, 10, 10, file);
  ASSERT_FALSE(shot);
  EXPECT_THAT(shot.error().message(), testing::StartsWith(file.string() + ": cannot be written"));
}

TEST(Photographer, RefusesAnImpossibleSizeAndStillWorks) {
  Studio studio;
  EXPECT_FALSE(studio.photographer.capture({}, 0, 10));
  EXPECT_FALSE(studio.photographer.capture({}, 10, 1'000'000));
  EXPECT_TRUE(studio.photographer.capture({}, 10, 10));
}

}  // namespace
}  // namespace aqueduct::test
