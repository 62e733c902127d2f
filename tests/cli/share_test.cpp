#include <gmock/gmock.h>

#include "program.hpp"
#include "support/small_level.hpp"

namespace aqueduct::test {
namespace {

TEST_F(Program, ASharedLevelIsImportedAndRunsTheSame) {
  folder.write("a.xml", small_level);
  const std::string code = aqueduct("share a.xml").out;
  EXPECT_EQ(aqueduct("import " + code.substr(0, 20) + " " + code.substr(20, code.size() - 21) +
                     " -o b.xml")
                .status,
            0);
  EXPECT_EQ(aqueduct("run b.xml --json").out, aqueduct("run a.xml --json").out);
  EXPECT_THAT(aqueduct("import -", "> Look:\n> " + code).out, testing::StartsWith("<level"));
}

TEST_F(Program, AFileThatIsWrittenOverKeepsItsPermissionsAndALinkItsTarget) {
  namespace fs = std::filesystem;
  constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  folder.write("a.xml", small_level);
  const std::string code = aqueduct("share a.xml").out;
  create_symlink(folder.path() / "b.xml", folder.path() / "link.xml");
  for (const std::string name : {"b.xml", "link.xml"}) {
    folder.write("b.xml", "old");
    permissions(folder.path() / "b.xml", private_file);
    EXPECT_EQ(aqueduct("import - -o " + name, code).status, 0);
    EXPECT_THAT(folder.read("b.xml"), testing::StartsWith("<level"));
    EXPECT_EQ(status(folder.path() / "b.xml").permissions(), private_file);
  }
}

TEST_F(Program, AWrongShareCodeLeavesTheFileAlone) {
  folder.write("a.xml", small_level);
  const Exit exit = aqueduct("import AQ1-00Z123 -o a.xml");
  EXPECT_EQ(exit.status, 2);
  EXPECT_THAT(exit.err, testing::HasSubstr("is missing"));
  EXPECT_EQ(aqueduct("run a.xml").status, 0);
}

}  // namespace
}  // namespace aqueduct::test
