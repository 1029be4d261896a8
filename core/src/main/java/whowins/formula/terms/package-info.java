/**
 * The typed grammar of formulas, and its bottom-up enumeration. Each operation has its words in the rules language and a quick
 * twin in Java. The twins only guide the search: a formula is tested and used as its compiled words.
 */
@NullMarked
package whowins.formula.terms;

import org.jspecify.annotations.NullMarked;
