#include "cli/workers/source_message.hpp"

#include <algorithm>
#include <cstring>

namespace kiln::cli {
namespace {

// A worker is the same program as its parent, so plain data travel as their bytes.
struct Sender {
  void text(const std::string& text) { message.push_back(text); }
  template <class Plain>
  void value(const Plain& plain) {
    message.emplace_back(reinterpret_cast<const char*>(&plain), sizeof(plain));
  }
  template <class Plain>
  void values(const std::vector<Plain>& plain) {
    message.emplace_back(reinterpret_cast<const char*>(plain.data()), plain.size() * sizeof(Plain));
  }
  template <class List>
  List& each(List& list) {
    value(list.size());
    return list;
  }

  Message& message;
};

struct Receiver {
  void text(std::string& text) { text = *next++; }
  template <class Plain>
  void value(Plain& plain) {
    std::memcpy(&plain, next++->data(), sizeof(plain));
  }
  template <class Plain>
  void values(std::vector<Plain>& plain) {
    plain.resize(next->size() / sizeof(Plain));
    std::ranges::copy(*next++, reinterpret_cast<char*>(plain.data()));
  }
  template <class List>
  List& each(List& list) {
    std::size_t size = 0;
    value(size);
    list.resize(size);
    return list;
  }

  std::span<const std::string>::iterator next;
};

// The one description of the fields, for both directions.
void transfer(auto archive, runtime::Source& source, runtime::Proof& proof) {
  archive.text(source.label);
  archive.text(source.text);
  archive.value(source.group_size);
  archive.values(source.argument_sizes);
  for (auto& [buffers, launches] : archive.each(proof)) {
    for (auto& [name, contents, answers] : archive.each(buffers)) {
      archive.text(name);
      archive.text(contents);
      archive.values(answers);
    }
    for (auto& [arguments, groups] : archive.each(launches)) {
      archive.value(groups);
      for (auto& [value, buffer] : archive.each(arguments)) {
        archive.text(value);
        archive.value(buffer);
      }
    }
  }
}

}  // namespace

void append_source(Message& message, runtime::Source source) {
  runtime::Proof proof = source.proof();
  transfer(Sender{message}, source, proof);
}

runtime::Source source_from(std::span<const std::string> fields) {
  runtime::Source source;
  runtime::Proof proof;
  transfer(Receiver{fields.begin()}, source, proof);
  source.proof = [proof = std::move(proof)] { return proof; };
  return source;
}

}  // namespace kiln::cli
