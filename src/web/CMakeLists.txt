file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(aqueduct_web ${sources})
aqueduct_compile_options(aqueduct_web)
target_link_libraries(aqueduct_web PRIVATE aqueduct::game aqueduct::render embind)
aqueduct_link_for_the_browser(aqueduct_web)
target_link_options(aqueduct_web PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  # Despite its name, this only lets the page hear which files change.
  -sFS_DEBUG)
set_target_properties(aqueduct_web PROPERTIES
  OUTPUT_NAME aqueduct RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(aqueduct_web_mixer mixer/mixer.cpp)
aqueduct_compile_options(aqueduct_web_mixer)
target_link_libraries(aqueduct_web_mixer PRIVATE aqueduct::sound)
target_link_options(aqueduct_web_mixer PRIVATE -O1 --no-entry -sINITIAL_MEMORY=1MB)
set_target_properties(aqueduct_web_mixer PROPERTIES
  OUTPUT_NAME mixer SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(aqueduct_web aqueduct_web_mixer)
