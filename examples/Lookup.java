// Reads tables/lgame.bin, and prints the value and the best move of each board on standard input.
//
//     echo ".***/#*.x/###./x..." | java examples/Lookup.java tables/lgame.bin
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

public final class Lookup {
    /** One of a mask's 8 images: the bits of `image` say to mirror, to flip and to transpose. */
    static int turn(int mask, int image) {
        int turned = 0;
        for (int bit = 0; bit < 16; bit++) {
            int column = (image & 1) == 0 ? bit % 4 : 3 - bit % 4;
            int row = (image & 2) == 0 ? bit / 4 : 3 - bit / 4;
            turned |= (mask >> bit & 1) << ((image & 4) == 0 ? 4 * row + column : 4 * column + row);
        }
        return turned;
    }

    static IntStream images(int mask) {
        return IntStream.range(0, 8).map(image -> turn(mask, image));
    }

    static String draw(int mover, int other, int neutrals, int image) {
        int[] masks = {turn(mover, image), turn(other, image), turn(neutrals, image)};
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < 4; row++) {
            char[] squares = "....".toCharArray();
            for (int column = 0; column < 4; column++) {
                for (int piece = 0; piece < 3; piece++) {
                    if ((masks[piece] >> 4 * row + column & 1) == 1) squares[column] = "#*x".charAt(piece);
                }
            }
            rows.add(new String(squares));
        }
        return String.join("/", rows);
    }

    /** Every board, with its outcome, its plies and the board after its best move. */
    static Map<String, String> read(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        CRC32 checksum = new CRC32();
        checksum.update(file, 0, Math.max(0, file.length - 4));
        if (file.length != 6916 || bytes.getInt(6912) != (int) checksum.getValue()) {
            throw new IOException("this is not lgame.bin");
        }
        bytes.position(24);

        int[] canonical = {0x17, 0x2E, 0x71, 0x74, 0x170, 0x2E0};
        int[] ells = IntStream.of(canonical).flatMap(Lookup::images).sorted().toArray();
        int[] pairs = IntStream.range(0, 1 << 16).filter(mask -> Integer.bitCount(mask) == 2).toArray();
        Map<String, String> table = new HashMap<>();
        for (int mover : canonical) {
            for (int other : ells) {
                for (int neutrals : pairs) {
                    if (Integer.bitCount(mover | other | neutrals) != 10) continue;
                    int code = bytes.get(), placement = bytes.get() & 0xFF, shift = bytes.get() & 0xFF;
                    String value = code == 0 ? "draw -" : (code % 2 == 0 ? "win " : "loss ") + (code - 1);
                    int moved = neutrals ^ (1 << shift / 16) ^ (1 << shift % 16);
                    for (int image = 0; image < 8; image++) {
                        String after = placement == 255 ? "-" : draw(ells[placement], other, moved, image);
                        table.put(draw(mover, other, neutrals, image), value + " " + after);
                    }
                }
            }
        }
        return table;
    }

    public static void main(String[] arguments) throws IOException {
        Map<String, String> table = read(Files.readAllBytes(Path.of(arguments[0])));
        try (Scanner boards = new Scanner(System.in)) {
            while (boards.hasNext()) System.out.println(table.getOrDefault(boards.next(), "not a board"));
        }
    }
}
