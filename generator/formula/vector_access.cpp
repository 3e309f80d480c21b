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
void VectorAccess::store_lanes(const std::string& whole_statement, Lane stored) const {
  if (kernel_.lanes == 1) return out_.line("{} = {};", element(0), stored(0));
  out_.open("if (span.is_whole)");
  out_.line("{};", whole_statement);
  out_.otherwise();
  for (int lane = 0; lane < kernel_.lanes; ++lane) {
    out_.line("if (span.count > {}) {} = {};", lane, element(lane), stored(lane));
  }
  out_.close();
}

void VectorAccess::load() const {
  if (is_16_bit(vector_.carrier())) return load_16_bit();
  out_.line("const {} v{} = {};", raw_type(), index_, whole_or_gathered(raw_type(), whole_access()));
  const std::string widen = conversion(real_type(vector_.storage), kernel_.formula->arithmetic);
  if (is_complex(vector_.storage)) {
    out_.line("values.v{0}_re = {1}(v{0}.even), values.v{0}_im = {1}(v{0}.odd);", index_, widen);
  } else {
    out_.line("values.v{0}_re = {1}(v{0});", index_, widen);
  }
}

void VectorAccess::store(const Parts& value) const {
  if (is_16_bit(vector_.carrier())) return store_16_bit(value);
  const auto stored = [&](int lane) {
    const std::string re = narrowed(value.re) + pick(lane);
    if (!is_complex(vector_.storage)) return re;
    return fmt::format("({})({}, {})", opencl_name(vector_.storage), re,
                       value.im.empty() ? "0" : narrowed(value.im) + pick(lane));
  };
  store_lanes(fmt::format("{} = ({})({})", whole_access(), raw_type(), for_lanes(stored)), stored);
}

// A complex number fills a lane of bits, with its real part in the low half.
void VectorAccess::load_16_bit() const {
  const std::string whole =
      is_complex(vector_.storage) ? whole_access() : fmt::format("load_reals(operands.v{} + span.first)", index_);
  out_.line("const lane_bits v{} = {};", index_, whole_or_gathered("lane_bits", whole));
  const auto decode = [&](std::string_view part, std::string_view shift) {
    out_.line("values.v{0}_{1} = {2}(kiln_{3}_to_{4}(v{0}{5}{6}));", index_, part,
              conversion(Type::float32, kernel_.formula->arithmetic), codec(), vector_name("float", kernel_.lanes),
              shift, vector_.block != 0 ? ", " + scale() : "");
  };
  decode("re", "");
  if (is_complex(vector_.storage)) decode("im", " >> 16");
}

void VectorAccess::store_16_bit(const Parts& value) const {
  const auto encode = [&](const std::string& part) {
    return fmt::format("kiln_{}_to_{}({})", vector_name("float", kernel_.lanes), codec(),
                       vector_.block != 0 ? fmt::format("{}, scales.v{}", part, index_) : narrowed(part));
  };
  out_.line("const lane_bits v{} = {}{};", index_, encode(value.re),
            value.im.empty() ? "" : " | " + encode(value.im) + " << 16");
  store_lanes(is_complex(vector_.storage) ? fmt::format("{} = v{}", whole_access(), index_)
                                          : fmt::format("store_reals(operands.v{0} + span.first, v{0})", index_),
              [&](int lane) { return fmt::format("({})v{}{}", opencl_name(vector_.carrier()), index_, pick(lane)); });
  if (vector_.block != 0) {
    out_.line("if ((ulong)span.first % {} == 0) {} = scales.v{};", vector_.block_elements(), scale(), index_);
  }
}

std::string VectorAccess::raw_type() const {
  if (is_16_bit(vector_.carrier())) return vector_name(opencl_name(vector_.carrier()), kernel_.lanes);
  return vector_name(opencl_name(real_type(vector_.storage)), kernel_.lanes * components(vector_.storage));
}

std::string VectorAccess::narrowed(const std::string& value) const {
  return fmt::format("{}({})", conversion(kernel_.formula->arithmetic, real_type(vector_.storage)), value);
}

std::string VectorAccess::whole_or_gathered(std::string_view type, const std::string& whole) const {
  std::string gathered = fmt::format("({})({})", type, for_lanes([&](int lane) { return element(lane); }));
  if (kernel_.lanes == 1 || kernel_.is_strided(index_) || kernel_.is_constant(index_)) return gathered;
  return fmt::format("span.is_whole ? {} : {}", whole, gathered);
}

std::string VectorAccess::whole_access() const {
  return fmt::format("WHOLE({}, operands.v{} + span.first)", raw_type(), index_);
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
