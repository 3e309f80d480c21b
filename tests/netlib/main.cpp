#include <iostream>

#include "story.hpp"

int main(int argc, char** argv) {
  try {
    REQUIRE(argc == 2);
    stories().at(argv[1])();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
