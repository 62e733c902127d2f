# The settings that every target of ours is compiled with.
function(aqueduct_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # A fused multiply-add rounds differently, and the water must be the same on every processor.
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${AQUEDUCT_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# Makes the current folder the library aqueduct::<name>. It sees the headers of the layers that it
# USES and of no others, so a forbidden include fails to build. PRIVATE lists outside libraries.
function(aqueduct_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(aqueduct_${name} STATIC ${sources})
  add_library(aqueduct::${name} ALIAS aqueduct_${name})
  target_include_directories(aqueduct_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM layer_USES PREPEND aqueduct::)
  target_link_libraries(aqueduct_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
  aqueduct_compile_options(aqueduct_${name})
endfunction()

# Of a template's copies, the linker keeps the first. So that the game does not run those of an
# unoptimised program that links it, this puts the layers ahead of the program's own code.
function(aqueduct_link_the_game_first target)
  foreach(layer gaze bubbles puzzle solver profile ui art screens setup
                play steps workshop game render)
    target_link_options(${target} PRIVATE
      "SHELL:-Wl,--whole-archive \"$<TARGET_FILE:aqueduct_${layer}>\" -Wl,--no-whole-archive")
  endforeach()
endfunction()

# Chromium compiles each function on the page's thread as it is first called, at a cost for each.
# Binaryen merges nearly half of them away. A higher level would also rewrite the JavaScript.
function(aqueduct_link_for_the_browser target)
  target_link_options(${target} PRIVATE -O1 -sBINARYEN_EXTRA_PASSES=-Os --no-entry
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
endfunction()
