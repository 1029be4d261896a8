package whowins.ui.web;

class KeptPlaceInFirefoxTest extends KeptPlaceTest {
    @Override
    Browser start() {
        return Firefox.start();
    }
}
