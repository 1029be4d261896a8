/** The SMT solver that whowins proves claims with. No promise covers its classes. */
@SuppressWarnings("module") // whowins is built after this module.
module whowins.z3 {
    exports whowins.z3 to
            whowins;

    requires tools.aqua.turnkey.support;
    requires tools.aqua.turnkey.z3;
    requires static org.jspecify;
}
