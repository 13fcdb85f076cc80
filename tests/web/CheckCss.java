import java.io.StringReader;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.w3c.css.css.StyleSheetParser;
import org.w3c.css.parser.CssError;
import org.w3c.css.util.ApplContext;

/** Runs the W3C validator, at level 2.1, on each file. Prints a line for each error: FILE:LINE: message. */
public class CheckCss {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            ApplContext context = new ApplContext("en");
            context.setCssVersionAndProfile("css21");
            context.setMedium("all");
            URL address = Path.of(file).toUri().toURL();
            StyleSheetParser parser = new StyleSheetParser(context);
            StringReader text = new StringReader(Files.readString(Path.of(file)));
            parser.parseStyleElement(context, text, null, "all", address, 1);
            for (CssError error : parser.getStyleSheet().getErrors().getErrors()) {
                System.out.println(file + ":" + error.getLine() + ": " + error.getException());
            }
        }
    }
}
