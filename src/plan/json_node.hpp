// JSON that remembers its lines, so that a wrong value can be pointed at.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln::plan {

struct JsonNode {
  enum class Kind { object, list, text, number, other };

  Kind kind = Kind::other;
  int line = 1;
  std::string key;   // in lower case; a list's members have the key of the list
  std::string text;  // of anything but a text, as JSON
  double number = 0;
  std::vector<JsonNode> members;
};

// Comments are allowed. Throws InvalidArgument with `origin` and the line.
JsonNode parse_json(std::string_view text, std::string_view origin);

std::string json_string(std::string_view text);

}  // namespace kiln::plan
