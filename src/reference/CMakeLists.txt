# The host reference, for the tests and the kiln program. Of the generator, it uses only the traits of types.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(kiln_reference STATIC ${sources} "${kiln_generated}/reference/signatures.cpp")
target_include_directories(kiln_reference PUBLIC .. "${kiln_generated}")
target_link_libraries(kiln_reference PUBLIC kiln_generator OpenCL::OpenCL)
# Its sums take much of the tests' time, so a build of the type None optimises them too.
target_compile_options(kiln_reference PRIVATE $<$<CONFIG:None>:-O1>)
