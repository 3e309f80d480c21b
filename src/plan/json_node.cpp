#include "plan/json_node.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "runtime/failure.hpp"
#include "runtime/words.hpp"

namespace kiln::plan {
namespace {

using nlohmann::json;
using Event = json::parse_event_t;
using Kind = JsonNode::Kind;

constexpr std::size_t max_depth = 8;
constexpr int max_values = 10'000;

class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, std::string_view origin) : text_(text), origin_(origin) {}

  JsonNode build() {
    try {
      std::ignore = json::parse(
          stream_, [this](int /*depth*/, Event event, const json& value) { return take(event, value); },
          /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const json::exception& error) {
      // The library's message starts with its own name for the error, and the place.
      const std::string_view message = error.what();
      const std::size_t dash = message.find(" - ");
      refuse(message.substr(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1));
    }
    return std::move(open_.front().members.front());
  }

 private:
  bool take(Event event, const json& value) {
    if (event == Event::key) {
      key_ = runtime::plain_words(value.get<std::string>());
      if (std::ranges::count(open_.back().members, key_, &JsonNode::key) != 0) {
        refuse(fmt::format("\"{:.40}\" is given twice", key_));
      }
      return true;
    }
    if (event == Event::object_start) open(Kind::object, "an object");
    if (event == Event::array_start) open(Kind::list, "a list");
    if (event == Event::value) {
      open(value.is_string()   ? Kind::text
           : value.is_number() ? Kind::number
                               : Kind::other,
           value.is_string() ? value.get<std::string>() : value.dump());
      if (value.is_number()) open_.back().number = value.get<double>();
    }
    if (event != Event::object_start && event != Event::array_start) close();
    return true;
  }

  void open(Kind kind, std::string text) {
    if (open_.size() > max_depth || ++values_ > max_values) {
      refuse(fmt::format("the limits are {} levels and {} values", max_depth, max_values));
    }
    open_.push_back({kind, line(), open_.back().kind == Kind::list ? open_.back().key : key_, std::move(text), 0, {}});
  }

  void close() {
    JsonNode node = std::move(open_.back());
    open_.pop_back();
    open_.back().members.push_back(std::move(node));
  }

  // Of the last character that the parser has read.
  int line() {
    const auto read = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  [[noreturn]] void refuse(std::string_view cause) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "{}:{}: {:.200}", origin_, line(), cause);
  }

  std::string text_;
  std::string_view origin_;
  std::istringstream stream_{text_};
  std::vector<JsonNode> open_{1};  // the first holds the whole document
  std::string key_;
  int values_ = 0;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

JsonNode parse_json(std::string_view text, std::string_view origin) { return TreeBuilder(text, origin).build(); }

std::string json_string(std::string_view text) {
  return json(text).dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace kiln::plan
