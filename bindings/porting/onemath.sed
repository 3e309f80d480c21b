# Ports the BLAS calls of oneMath or oneMKL to KilnBLAS:
#
#   sed -E -f onemath.sed program.cpp > ported.cpp

s,<oneapi/(math|mkl)(/blas)?\.hpp>,<kiln/blas.hpp>,
s/\boneapi::(math|mkl)::/kiln::/g

# Options, whose enumerators also have names of one letter
s/\btranspose::(nontrans|N)\b/Op::none/g
s/\btranspose::(trans|T)\b/Op::transpose/g
s/\btranspose::(conjtrans|C)\b/Op::conjugate_transpose/g
s/\buplo::(upper|U)\b/Uplo::upper/g
s/\buplo::(lower|L)\b/Uplo::lower/g
s/\bdiag::(nonunit|N)\b/Diag::non_unit/g
s/\bdiag::(unit|U)\b/Diag::unit/g
s/\bside::(left|L)\b/Side::left/g
s/\bside::(right|R)\b/Side::right/g
s/\boffset::(fix|F)\b/Offset::fix/g
s/\boffset::(column|C)\b/Offset::column/g
s/\boffset::(row|R)\b/Offset::row/g
s/\bindex_base::(zero|one)\b/IndexBase::\1/g

s/\.wait_and_throw\(/.wait(/g

# Types
s/\bkiln::transpose\b/kiln::Op/g
s/\bkiln::uplo\b/kiln::Uplo/g
s/\bkiln::diag\b/kiln::Diag/g
s/\bkiln::side\b/kiln::Side/g
s/\bkiln::offset\b/kiln::Offset/g
s/\bkiln::index_base\b/kiln::IndexBase/g
s/\bkiln::bfloat16\b/kiln::BFloat16/g
s/\bkiln::exception\b/kiln::Error/g
s/\bkiln::invalid_argument\b/kiln::InvalidArgument/g
s/\bsycl::half\b/kiln::Half/g
s/\bsycl::queue\b/kiln::Queue/g
s/\bsycl::event\b/kiln::Event/g
s/\bsycl::buffer<([^,<>]*(<[^<>]*>)?)(, *1)?>/kiln::Buffer<\1>/g
