package whowins.formula.coverage;

import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;

/** A linear form over numbered integer unknowns. No coefficient is 0. */
record LinearForm(Map<Integer, BigInteger> coefficients, BigInteger constant) {
    static LinearForm of(long constant) {
        return new LinearForm(Map.of(), BigInteger.valueOf(constant));
    }

    static LinearForm unknown(int number) {
        return new LinearForm(Map.of(number, BigInteger.ONE), BigInteger.ZERO);
    }

    boolean isConstant() {
        return coefficients.isEmpty();
    }

    BigInteger coefficient(int unknown) {
        return coefficients.getOrDefault(unknown, BigInteger.ZERO);
    }

    LinearForm plus(long number) {
        return plus(of(number));
    }

    LinearForm plus(LinearForm other) {
        Map<Integer, BigInteger> sum = new TreeMap<>(coefficients);
        other.coefficients.forEach((unknown, factor) -> sum.merge(unknown, factor, BigInteger::add));
        sum.values().removeIf(factor -> factor.signum() == 0);
        return new LinearForm(sum, constant.add(other.constant));
    }

    LinearForm minus(LinearForm other) {
        return plus(other.times(BigInteger.valueOf(-1)));
    }

    LinearForm times(BigInteger factor) {
        Map<Integer, BigInteger> product = new TreeMap<>();
        if (factor.signum() != 0) {
            coefficients.forEach((unknown, own) -> product.put(unknown, own.multiply(factor)));
        }
        return new LinearForm(product, constant.multiply(factor));
    }

    /** A form with coprime coefficients that is at least 0 at just the same integer points. */
    LinearForm tightened() {
        BigInteger divisor = coefficients.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
        if (divisor.compareTo(BigInteger.ONE) <= 0) {
            return this;
        }
        Map<Integer, BigInteger> divided = new TreeMap<>();
        coefficients.forEach((unknown, factor) -> divided.put(unknown, factor.divide(divisor)));
        return new LinearForm(divided, constant.subtract(constant.mod(divisor)).divide(divisor));
    }
}
