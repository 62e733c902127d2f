find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(aqueduct ${sources})
aqueduct_compile_options(aqueduct)
target_compile_definitions(aqueduct PRIVATE AQUEDUCT_VERSION="${PROJECT_VERSION}")
target_link_libraries(aqueduct PRIVATE
  aqueduct::game aqueduct::platform aqueduct::solver aqueduct::xml
  CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
set_target_properties(aqueduct PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Nothing here is hot, and optimising the argument and JSON libraries triples the build time.
target_compile_options(aqueduct PRIVATE -O0)
aqueduct_link_the_game_first(aqueduct)

if(WIN32)
  # Unoptimised, this unit has more sections than a plain COFF object can hold.
  target_compile_options(aqueduct PRIVATE -Wa,-mbig-obj)
  file(GLOB windows_sources CONFIGURE_DEPENDS windows/*.cpp)
  target_sources(aqueduct PRIVATE ${windows_sources})
  set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  include(${PROJECT_SOURCE_DIR}/packaging/windows/Resources.cmake)
else()
  include(${PROJECT_SOURCE_DIR}/cmake/InstallGame.cmake)
endif()
