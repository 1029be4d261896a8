package whowins.ui.web;

class ClickedBoardInFirefoxTest extends ClickedBoardTest {
    @Override
    Browser start() {
        return Firefox.start();
    }
}
