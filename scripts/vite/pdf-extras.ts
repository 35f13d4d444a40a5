/** jsPDF asks for these only to print HTML or SVG, which nothing here does, so both builds leave them out. */
export const PDF_EXTRAS = ['html2canvas', 'canvg', 'dompurify'];
