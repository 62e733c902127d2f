add_library(tracker_stand_ins STATIC stand_ins/stand_ins.cpp)
target_link_libraries(tracker_stand_ins PUBLIC aqueduct::trackers PRIVATE fmt::fmt ${CMAKE_DL_LIBS})
target_include_directories(tracker_stand_ins PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(tracker_stand_ins PRIVATE FAKE_TOBII_DIR="${CMAKE_CURRENT_BINARY_DIR}")
aqueduct_compile_options(tracker_stand_ins)
target_compile_options(tracker_stand_ins PRIVATE -O0)

foreach(major 2 3 4 5)
  add_library(fake_tobii_${major} MODULE stand_ins/fake_tobii.cpp)
  target_compile_definitions(fake_tobii_${major} PRIVATE FAKE_TOBII_MAJOR=${major})
  aqueduct_compile_options(fake_tobii_${major})
  # It declares Tobii's types for itself, which Clang's sanitizer would take for wrong calls.
  target_compile_options(fake_tobii_${major} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=function>)
  add_dependencies(tracker_stand_ins fake_tobii_${major})
endforeach()

find_package(SDL2 REQUIRED)
aqueduct_tests(trackers tracker_stand_ins aqueduct::platform SDL2::SDL2)

find_package(X11 REQUIRED)
add_executable(covered_window_tests x11/covered_window_test.cpp)
target_link_libraries(covered_window_tests PRIVATE
  tracker_stand_ins aqueduct::platform SDL2::SDL2 X11::X11 X11::Xext GTest::gtest_main)
target_include_directories(covered_window_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
aqueduct_compile_options(covered_window_tests)
target_compile_options(covered_window_tests PRIVATE -O0)
add_test(NAME Window.TakesNoGazeWhereItIsCovered
  COMMAND xvfb-run --auto-servernum --server-args "-noreset -screen 0 1280x720x24"
          $<TARGET_FILE:covered_window_tests>)
set_tests_properties(Window.TakesNoGazeWhereItIsCovered PROPERTIES TIMEOUT 300 RESOURCE_LOCK xvfb)
