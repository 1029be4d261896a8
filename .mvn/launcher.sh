# Builds this checkout for a launcher, if the source is newer than the last build. The launcher sets:
#   root     the checkout
#   target   the value of Maven's property `launcher`, and the build's folder in .launcher/
#   sources  what the build reads beside the library
# and defines `finish`, which completes the built folder.

# Outside target/, so that `mvn clean` cannot take the jars from under a run.
home=$root/.launcher/$target

stale() {
    [[ ! -e $home/built || -n $(find "$root/pom.xml" "$root/"{core,z3}/{pom.xml,src/main} "${sources[@]}" -newer "$home/built" -print -quit) ]]
}

build() {
    echo "whowins: building, which takes a moment after each change to the source" >&2
    rm -rf "$home"
    mkdir -p "$home/bin"
    touch "$home/building"
    if [[ $(ulimit -Sv) != unlimited ]]; then
        # By default Java reserves more address space than such a limit leaves.
        export MALLOC_ARENA_MAX=1
        export MAVEN_OPTS="-Xmx512m -XX:CompressedClassSpaceSize=128m -XX:ReservedCodeCacheSize=64m ${MAVEN_OPTS-}"
    fi
    if ! (cd "$root" && mvn --quiet --batch-mode "-Dlauncher=$target" package) >"$home/build.log" 2>&1 </dev/null; then
        cat "$home/build.log" >&2
        echo "whowins: the build failed; it needs JDK 17 or later, and Maven" >&2
        exit 70
    fi
    finish
    mv "$home/building" "$home/built"
}

if stale; then
    mkdir -p "$root/.launcher"
    (
        # Calls that start together must not build into one folder together.
        if command -v flock >/dev/null; then flock 9; fi
        if stale; then build; fi
    ) 9>"$root/.launcher/lock"
fi
