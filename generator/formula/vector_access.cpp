#include "generator/formula/vector_access.hpp"

namespace kiln::generator {

VectorAccess::VectorAccess(Writer& out, const StreamKernel& kernel, std::size_t index)
    : out_(out), kernel_(kernel), vector_(kernel.formula->vectors[index]), index_(index) {}

template <class Text>
std::string VectorAccess::for_lanes(Text text) const {
  std::string list = text(0);
  for (int lane = 1; lane < kernel_.lanes; ++lane) list += ", " + text(lane);
  return list;
}

template <class Lane>
void VectorAccess::store_lanes(const std::string& raw, std::string_view function, Lane stored) const {
  if (kernel_.lanes == 1) return out_.line("{} = {};", element(0), stored(0));
  out_.open("if (span.is_whole)");
  function.empty() ? out_.line("{} = {};", whole_access(), raw)
                   : out_.line("{}({}, as_uint4({}));", function, address(), raw);
  out_.otherwise();
  for (int lane = 0; lane < kernel_.lanes; ++lane) {
    out_.line("if (span.count > {}) {} = {};", lane, element(lane), stored(lane));
  }
  out_.close();
}

void VectorAccess::load() const {
  out_.line("const {} v{} = {};", raw_type(), index_, fetched(whole_access()));
  decode(fmt::format("v{}", index_));
}

std::string VectorAccess::fetched(const std::string& whole) const {
  if (kernel_.lanes == 1 || kernel_.is_strided(index_) || kernel_.is_constant(index_)) return gathered();
  return fmt::format("span.is_whole ? {} : {}", whole, gathered());
}

std::string VectorAccess::gathered() const {
  const std::string elements = for_lanes([&](int lane) { return element(lane); });
  return is_packed() ? fmt::format("packed_bits((lane_bits)({}))", elements)
                     : fmt::format("({})({})", raw_type(), elements);
}

void VectorAccess::decode(const std::string& raw) const {
  Parts parts = is_complex(vector_.storage) ? Parts{raw + ".even", raw + ".odd"} : Parts{raw, ""};
  Type type = real_type(vector_.storage);
  if (is_16_bit(vector_.carrier())) {
    const auto decoded = [&](const std::string& bits) {
      return fmt::format("kiln_{}_to_{}({}{})", codec(), vector_name("float", kernel_.lanes), bits,
                         vector_.block != 0 ? ", " + scale() : "");
    };
    // A complex number fills a lane of bits, with its real part in the low half.
    parts =
        is_packed() ? Parts{decoded("unpacked_bits(" + raw + ")"), ""} : Parts{decoded(raw), decoded(raw + " >> 16")};
    type = Type::float32;
  }
  const std::string widen = conversion(type, kernel_.formula->arithmetic);
  out_.line("values.v{}_re = {}({});", index_, widen, parts.re);
  if (!parts.im.empty()) out_.line("values.v{}_im = {}({});", index_, widen, parts.im);
}

void VectorAccess::store(const Parts& value, std::string_view function) const {
  if (is_16_bit(vector_.carrier())) return store_16_bit(value, function);
  const auto stored = [&](int lane) {
    const std::string re = narrowed(value.re) + pick(lane);
    if (!is_complex(vector_.storage)) return re;
    return fmt::format("({})({}, {})", opencl_name(vector_.storage), re,
                       value.im.empty() ? "0" : narrowed(value.im) + pick(lane));
  };
  store_lanes(fmt::format("({})({})", raw_type(), for_lanes(stored)), function, stored);
}

void VectorAccess::store_16_bit(const Parts& value, std::string_view function) const {
  const auto encode = [&](const std::string& part) {
    return fmt::format("kiln_{}_to_{}({})", vector_name("float", kernel_.lanes), codec(),
                       vector_.block != 0 ? fmt::format("{}, scales.v{}", part, index_) : narrowed(part));
  };
  out_.line("const lane_bits v{} = {}{};", index_, encode(value.re),
            value.im.empty() ? "" : " | " + encode(value.im) + " << 16");
  store_lanes(fmt::format("{}(v{})", is_packed() ? "packed_bits" : "", index_), function,
              [&](int lane) { return fmt::format("({})v{}{}", opencl_name(vector_.carrier()), index_, pick(lane)); });
  if (vector_.block != 0) {
    out_.line("if ((ulong)span.first % {} == 0) {} = scales.v{};", vector_.block_elements(), scale(), index_);
  }
}

std::string VectorAccess::raw_type() const {
  if (is_16_bit(vector_.carrier())) return is_packed() ? "packed_shorts" : "lane_bits";
  return vector_name(opencl_name(real_type(vector_.storage)), kernel_.lanes * components(vector_.storage));
}

std::string VectorAccess::from_words(const std::string& words) const {
  return is_16_bit(vector_.carrier()) ? words : fmt::format("as_{}({})", raw_type(), words);
}

std::string VectorAccess::narrowed(const std::string& value) const {
  return fmt::format("{}({})", conversion(kernel_.formula->arithmetic, real_type(vector_.storage)), value);
}

std::string VectorAccess::element(int lane) const {
  if (kernel_.is_constant(index_)) return fmt::format("*operands.v{}", index_);
  const std::string increment = kernel_.is_strided(index_) ? fmt::format(" * operands.v{}_increment", index_) : "";
  return fmt::format("operands.v{}[index_of(span, {}){}]", index_, lane, increment);
}

std::string VectorAccess::pick(int lane) const { return kernel_.lanes == 1 ? "" : fmt::format(".s{:x}", lane); }

// No span crosses the edge of a block.
std::string VectorAccess::scale() const {
  return fmt::format("operands.v{}_scales[(ulong)span.first / {}]", index_, vector_.block_elements());
}

std::string_view VectorAccess::codec() const {
  return vector_.block != 0 ? "scaled" : traits_of(vector_.storage).codec;
}

std::string VectorAccess::conversion(Type from, Type to) const {
  return from == to ? "" : "convert_" + vector_name(opencl_name(to), kernel_.lanes);
}

}  // namespace kiln::generator
